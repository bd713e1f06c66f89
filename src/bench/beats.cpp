// What a beat costs as a level grows.
#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"
#include "bench/timing.hpp"
#include "world/sentences/wave.hpp"
#include "world/things/matter.hpp"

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

  // Each gives the seconds of one beat.
  double at_rest() {
    constexpr int beats = 100'000;
    World world = begin(*rules_);
    take_beats(world, 2);
    return seconds_for([&] { take_beats(world, beats); }) / beats;
  }

  double when_busy() {
    World world = begin(*rules_);
    const Scope scope{*rules_, world, events_};
    launch_wave(scope, {}, {{word("ROCK"), word("SEEK")}, {word("TREE"), word("BURN")}}, {});
    while (world.wave) advance_wave(scope);
    take_beats(world, 1);
    const double seconds = seconds_for([&] { take_beats(world, timed_beats); }) / timed_beats;

    auto active = std::ranges::count_if(
        events_, [](const Event& event) { return std::holds_alternative<event::Moved>(event); });
    for (const ThingId id : world.things.named(word("TREE")))
      active += world.things[id].burnt == timed_beats + 1 ? 1 : 0;
    if (active != things_) throw std::runtime_error("in the busy benchmark, not every thing moved or burned");
    return seconds;
  }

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
  constexpr std::array sizes{1000, 10'000, 50'000};
  std::vector<Crowd> crowds;
  crowds.reserve(sizes.size());
  for (const int size : sizes) crowds.emplace_back(content, size);
  std::array<Samples, sizes.size()> rest;
  std::array<Samples, sizes.size()> busy;
  for (int round = 0; round < 21; ++round) {
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      rest[i].push_back(crowds[i].at_rest());
      busy[i].push_back(crowds[i].when_busy());
    }
  }

  for (std::size_t i = 0; i < sizes.size(); ++i) {
    figures.emplace_back(fmt::format("beat_rest_ns_{}", sizes[i]), median_of(rest[i]) * 1e9);
    figures.emplace_back(fmt::format("beat_busy_us_{}", sizes[i]), median_of(busy[i]) * 1e6);
  }
  figures.emplace_back("beat_rest_ratio", median_ratio(rest[2], rest[0]));
  figures.emplace_back("beat_busy_ratio", median_ratio(busy[1], busy[0]));
  figures.emplace_back("beat_busy_ratio_fivefold", median_ratio(busy[2], busy[1]));
}

}  // namespace rephrased
