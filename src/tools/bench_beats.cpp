// What a beat costs as a level grows.
#include <algorithm>
#include <limits>
#include <stdexcept>

#include "base/text.hpp"
#include "tools/bench.hpp"
#include "world/matter.hpp"
#include "world/wave.hpp"

namespace rephrased {

namespace {
// A crowd is made of equal tiles, so that its density is the same at every size.
// Each has a row of five rocks with room to slide, and a row of five trees.
constexpr int tile_things = 10;
constexpr Cell tile{10, 2};
constexpr int tiles_across = 25;
constexpr int timed_beats = 3;

class Crowd {
public:
  Crowd(const Content& content, int things) : things_(things), lexicon_(content.words.lexicon) {
    Level level{Ground(tiles_across * tile.x, things / tile_things / tiles_across * tile.y + 1)};
    for (int y = 0; y < level.ground.depth(); ++y) {
      for (int x = 0; x < level.ground.width(); ++x) {
        level.ground.edit({x, y}).height = 1;
        if (y == 0 || x % tile.x >= tile_things / 2) continue;
        Thing thing{{.cell = {x, y}, .height = 1, .facing = Facing::east}};
        embody(lexicon_, thing, word(y % 2 == 1 ? "ROCK" : "TREE"));
        level.things.push_back({thing});
      }
    }
    rules_ = rules_for(content, level);
  }

  // Each takes one more sample. The least is kept, since noise only ever adds.
  void sample_rest() {
    constexpr int beats = 100'000;
    World world = begin(*rules_);
    take_beats(world, 2);
    rest = std::min(rest, seconds_for([&] { take_beats(world, beats); }) / beats);
  }

  void sample_busy() {
    World world = begin(*rules_);
    const Scope scope{*rules_, world, events_};
    launch_wave(scope, {}, {{word("ROCK"), word("SEEK")}, {word("TREE"), word("BURN")}}, {});
    while (world.wave) advance_wave(scope);
    take_beats(world, 1);
    busy = std::min(busy, seconds_for([&] { take_beats(world, timed_beats); }) / timed_beats);

    auto active = std::ranges::count_if(
        events_, [](const Event& event) { return std::holds_alternative<event::Moved>(event); });
    for (const ThingId id : world.things.named(word("TREE")))
      active += world.things[id].burnt == timed_beats + 1 ? 1 : 0;
    if (active != things_) throw std::runtime_error("in the busy benchmark, not every thing moved or burned");
  }

  double rest = std::numeric_limits<double>::max();
  double busy = std::numeric_limits<double>::max();

private:
  WordId word(std::string_view name) const { return lexicon_.find(name).value(); }

  void take_beats(World& world, int count) {
    for (int beat = 0; beat < count; ++beat) {
      events_.clear();
      take_beat({*rules_, world, events_});
    }
  }

  int things_;
  const Lexicon& lexicon_;
  std::shared_ptr<const Rules> rules_;
  Events events_;
};
}  // namespace

void bench_beats(const Content& content, Figures& figures) {
  constexpr std::array sizes{1000, 5000, 10'000, 50'000};
  std::vector<Crowd> crowds;
  crowds.reserve(sizes.size());
  for (const int size : sizes) crowds.emplace_back(content, size);
  for (int round = 0; round < 15; ++round) {
    for (Crowd& crowd : crowds) {
      crowd.sample_rest();
      crowd.sample_busy();
    }
  }
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    figures.emplace_back(concat("beat_rest_ns_", sizes[i]), crowds[i].rest * 1e9);
    figures.emplace_back(concat("beat_busy_us_", sizes[i]), crowds[i].busy * 1e6);
  }
  figures.emplace_back("beat_rest_ratio", crowds[3].rest / crowds[0].rest);
  figures.emplace_back("beat_busy_ratio",
                       std::max(crowds[2].busy / crowds[0].busy, crowds[3].busy / crowds[1].busy));
}

}  // namespace rephrased
