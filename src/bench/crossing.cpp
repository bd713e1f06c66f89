// What the game's own work costs in the frames in which Sol walks from one region into the next.
#include <thread>

#include "bench/bench_window.hpp"
#include "bench/benches.hpp"
#include "bot/recording.hpp"

namespace rephrased {

namespace {

// With the region passed, and Sol near its east end.
Game at_the_gate(const Content& content, const LevelFile& region) {
  Progress progress{.level = region.key(), .drawing = true, .skipped = {region.key()}};
  Game game(content, SaveSlots{{SaveKey{}, Save{progress}}}, {});
  const Cell near = region.level.goal - Cell{3, 0};
  std::string way = region.solution.text;
  way.erase(way.rfind("walk"));
  record_script(game, {fmt::format("choose continue\n{}\nwalk {} {}", way, near.x, near.y), region.file});
  return game;
}

// The longest frame from three cells before the border to a second after it.
double worst_work(const Game& start, const Recording& recording, Typesetter& typesetter) {
  Game game = start;
  Presenter presenter(game, typesetter, RunOn::thread);
  // A player takes far longer than this to come through a region.
  for (int tick = 0; tick < 150; ++tick) {
    game.tick();
    presenter.observe();
    presenter.compose({}, bench_screen, 1);
    std::this_thread::sleep_for(std::chrono::milliseconds(8));
  }
  double worst = 0;
  for (const std::vector<RawEvent>& events : recording) {
    worst = std::max(worst, 1000 * seconds_for([&] {
                              play_tick(game, events);
                              presenter.observe();
                              presenter.compose({}, bench_screen, 1);
                            }));
  }
  return worst;
}

}  // namespace

void bench_crossing(const Content& content, Figures& figures) {
  BenchWindow window(content, Quality::low);
  Samples worst;
  Samples floors;
  for (const Chapter& chapter : content.campaign.chapters) {
    if (!chapter.district || !content.campaign.join_of(*chapter.district, Side::east)) continue;
    const Game start = at_the_gate(content, *chapter.district);
    Game played = start;
    const Cell goal = chapter.district->level.goal;
    const Recording recording =
        record_script(played, {fmt::format("walk {} {}\nwait 1", goal.x, goal.y), "crossing"});
    // The better of two, since the machine's own stalls do not repeat.
    worst.push_back(std::min(worst_work(start, recording, *window.typesetter),
                             worst_work(start, recording, *window.typesetter)));
    floors.push_back(window.time_floor());
  }
  if (worst.empty()) return;
  figures.emplace_back("crossing_ms", std::ranges::max(worst));
  figures.emplace_back("crossing_floors", std::ranges::max(worst) / median_of(floors));
}

}  // namespace rephrased
