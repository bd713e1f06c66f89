// All that is fixed while a level runs. It lies outside the world's value, so snapshots never copy it.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "language/lexicon.hpp"
#include "world/level.hpp"

namespace rephrased {

class Behaviour;

// Something that Sol's hand can use.
struct Fixture {
  enum class Kind : std::uint8_t { unlock, slot, pedestal, rune };

  Kind kind = Kind::rune;
  int index = 0;  // Into the level's list of that kind.

  friend constexpr bool operator==(Fixture, Fixture) = default;
};

// How Sol is carried back to safe ground.
struct ReturnTuning {
  int history = 10;  // Dry samples kept, one each tenth of a second.
  int carry_ticks = 36;
  int lift = 1000;  // Millimetres above the spot, where the carry ends.
};

class Rules {
public:
  // The level must be valid, and its words must be the lexicon's.
  Rules(Lexicon words, Level puzzle, ReturnTuning tuning = {});

  const Lexicon lexicon;
  const Level level;
  const ReturnTuning safety;

  std::span<const Behaviour* const> behaviours_of(WordId verb) const { return behaviours_[index_of(verb)]; }
  std::span<const Fixture> fixtures_in(Cell cell) const;
  Footing place_of(Fixture fixture) const;

private:
  std::vector<std::vector<const Behaviour*>> behaviours_;
  std::map<Cell, std::vector<Fixture>> fixtures_;
};

}  // namespace rephrased
