// What frames cost while the campaign is played: the game's own work in each, and the drawing of some.
#include "app/bench_rig.hpp"
#include "app/benches.hpp"
#include "bot/script.hpp"

namespace rephrased {
namespace {

// For each tick of a level's solution, what the bot fed the game before it. Played back, none of its
// thinking is timed.
using Tape = std::vector<std::vector<RawEvent>>;

Tape tape_of(const Content& content, const SharedLevel& level) {
  Tape tape(1);
  Game game(content, level);
  Hands hands(game);
  hands.on_event = [&tape](const RawEvent& event) { tape.back().push_back(event); };
  hands.after_tick = [&tape] { tape.emplace_back(); };
  if (const auto fault = play_script(hands, {"wait 3\n" + level->solution.text, level->file}))
    throw std::runtime_error(describe(*fault));
  return tape;
}

struct Playback {
  Playback(const Content& content, const SharedLevel& level, Typesetter& typesetter)
      : game(content, level), presenter(game, typesetter) {}

  void tick(const std::vector<RawEvent>& events) {
    for (const RawEvent& event : events) game.feed(event);
    game.tick();
    presenter.observe();
  }

  Game game;
  Presenter presenter;
};

// Each frame's better time of two, since the machine's own stalls do not repeat.
Samples work_in(const Content& content, const SharedLevel& level, Typesetter& typesetter) {
  const Tape tape = tape_of(content, level);
  Samples work(tape.size(), std::numeric_limits<double>::max());
  for (int round = 0; round < 2; ++round) {
    Playback playback(content, level, typesetter);
    playback.presenter.compose({}, bench_screen, 1);  // The first is part of loading.
    for (std::size_t i = 0; i < tape.size(); ++i) {
      work[i] = std::min(work[i], 1000 * seconds_for([&] {
                                    playback.tick(tape[i]);
                                    playback.presenter.compose({}, bench_screen, 1);
                                  }));
    }
  }
  return work;
}

// At moments spread evenly over the solution. Two frames go before each, as they would in play.
Samples floors_in(const Content& content, const SharedLevel& level, Rig& rig) {
  constexpr std::size_t moments = 5;
  const Tape tape = tape_of(content, level);
  const std::size_t between = tape.size() / moments;
  Playback playback(content, level, *rig.typesetter);
  Samples floors;
  for (std::size_t i = 0; i < between * moments; ++i) {
    playback.tick(tape[i]);
    const std::size_t until_timed = between / 2 - i % between;
    if (until_timed > 2) continue;
    const double floor = rig.time_floor();
    const double frame = rig.time_frame(playback.presenter);
    if (until_timed == 0) floors.push_back(frame / floor);
  }
  return floors;
}

}  // namespace

void bench_work(const Content& content, Figures& figures) {
  Rig rig(content, Quality::low);
  Samples floors;
  Samples medians;
  Samples spikes;
  for (const SharedLevel& level : content.campaign.all()) {
    const Samples work = work_in(content, level, *rig.typesetter);
    floors.push_back(median_of({rig.time_floor(), rig.time_floor(), rig.time_floor()}));
    medians.push_back(median_of(work));
    spikes.push_back(std::ranges::max(work));
  }
  const double floor = median_of(floors);
  for (const auto& [name, milliseconds] : {std::pair("work", median_of(medians)),
                                           {"work_worst_level", std::ranges::max(medians)},
                                           {"work_spike", std::ranges::max(spikes)}}) {
    figures.emplace_back(concat(name, "_ms"), milliseconds);
    figures.emplace_back(concat(name, "_floors"), milliseconds / floor);
  }
}

void bench_campaign(const Content& content, Figures& figures) {
  for (const Quality quality : {Quality::low, Quality::high}) {
    Rig rig(content, quality);
    Samples all;
    Samples medians;
    for (const SharedLevel& level : content.campaign.all()) {
      const Samples floors = floors_in(content, level, rig);
      all.insert(all.end(), floors.begin(), floors.end());
      medians.push_back(median_of(floors));
    }
    const std::string name = concat("campaign_", quality_names[index_of(quality)]);
    figures.emplace_back(name + "_floors", median_of(all));
    figures.emplace_back(name + "_worst_level_floors", std::ranges::max(medians));
  }
}

}  // namespace rephrased
