// What frames cost while the campaign is played: the game's own work in each, and the drawing of some.
#include "bench/bench_window.hpp"
#include "bench/benches.hpp"
#include "bot/recording.hpp"

namespace rephrased {
namespace {

Recording recording_of(const Content& content, const SharedLevel& level) {
  Game game(content, level);
  return record_script(game, {"wait 3\n" + level->solution.text, level->file});
}

struct Playback {
  Playback(const Content& content, const SharedLevel& level, Typesetter& typesetter)
      : game(content, level), presenter(game, typesetter, RunOn::thread) {}

  void tick(const std::vector<RawEvent>& events) {
    play_tick(game, events);
    presenter.observe();
  }

  Game game;
  Presenter presenter;
};

// Each frame's better time of two, since the machine's own stalls do not repeat.
Samples work_in(const Content& content, const SharedLevel& level, Typesetter& typesetter) {
  const Recording recording = recording_of(content, level);
  Samples work(recording.size(), std::numeric_limits<double>::max());
  for (int round = 0; round < 2; ++round) {
    Playback playback(content, level, typesetter);
    playback.presenter.compose({}, bench_screen, 1);  // The first is part of loading.
    for (std::size_t i = 0; i < recording.size(); ++i) {
      work[i] = std::min(work[i], 1000 * seconds_for([&] {
                                    playback.tick(recording[i]);
                                    playback.presenter.compose({}, bench_screen, 1);
                                  }));
    }
  }
  return work;
}

// The first frame after others that were not drawn may have meshes to upload.
constexpr std::size_t run_up = 2;

// Draws a frame after each tick, and gives the cost of the last.
double floors_of_a_frame(BenchWindow& window, Playback& playback,
                         std::span<const std::vector<RawEvent>> ticks) {
  double milliseconds = 0;
  for (const std::vector<RawEvent>& events : ticks) {
    playback.tick(events);
    milliseconds = window.time_frame(playback.presenter);
  }
  return milliseconds / window.time_floor();
}

// Once the camera has come to rest.
double floors_at_rest(const Content& content, const SharedLevel& level, BenchWindow& window) {
  Playback playback(content, level, *window.typesetter);
  for (int tick = 0; tick < to_ticks(8); ++tick) playback.tick({});
  const Recording idle(run_up);
  return median_of({floors_of_a_frame(window, playback, idle),
                    floors_of_a_frame(window, playback, std::span(idle).first(1)),
                    floors_of_a_frame(window, playback, std::span(idle).first(1))});
}

// At moments spread evenly over the solution.
void add_floors_in_play(const Content& content, const SharedLevel& level, BenchWindow& window,
                        Samples& floors) {
  const Recording recording = recording_of(content, level);
  Playback playback(content, level, *window.typesetter);
  std::size_t next = 0;
  for (const std::size_t quarter : {1, 2, 3}) {
    while (next < recording.size() * quarter / 4) playback.tick(recording[next++]);
    floors.push_back(floors_of_a_frame(window, playback, std::span(recording).subspan(next, run_up)));
    next += run_up;
  }
}

}  // namespace

void bench_work(const Content& content, Figures& figures) {
  BenchWindow window(content, Quality::low);
  Samples floors;
  Samples medians;
  Samples spikes;
  for (const SharedLevel& level : content.campaign.all()) {
    const Samples work = work_in(content, level, *window.typesetter);
    floors.push_back(median_of({window.time_floor(), window.time_floor(), window.time_floor()}));
    medians.push_back(median_of(work));
    spikes.push_back(std::ranges::max(work));
  }
  const double floor = median_of(floors);
  for (const auto& [name, milliseconds] : {std::pair("work", median_of(medians)),
                                           {"work_worst_level", std::ranges::max(medians)},
                                           {"work_spike", std::ranges::max(spikes)}}) {
    figures.emplace_back(fmt::format("{}_ms", name), milliseconds);
    figures.emplace_back(fmt::format("{}_floors", name), milliseconds / floor);
  }
}

void bench_campaign(const Content& content, Figures& figures) {
  for (const Quality quality : {Quality::low, Quality::high}) {
    BenchWindow window(content, quality);
    Samples at_rest;
    Samples in_play;
    const std::vector<SharedLevel> levels = content.campaign.all();
    // With no graphics card, a frame on high takes most of a second.
    for (std::size_t i = 0; i < levels.size(); i += quality == Quality::low ? 1 : 12) {
      const SharedLevel& level = levels[i];
      at_rest.push_back(floors_at_rest(content, level, window));
      add_floors_in_play(content, level, window, in_play);
    }
    const std::string name = fmt::format("campaign_{}", enum_name(quality));
    figures.emplace_back(name + "_floors", median_of(at_rest));
    figures.emplace_back(name + "_worst_level_floors", std::ranges::max(at_rest));
    figures.emplace_back(name + "_play_floors", median_of(in_play));
    figures.emplace_back(name + "_spike_floors", std::ranges::max(in_play));
  }
}

}  // namespace rephrased
