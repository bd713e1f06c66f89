// All that is fixed while a level runs. It lies outside the world's value, so snapshots never copy it.
#pragma once

#include <map>
#include <memory>
#include <span>

#include "language/lexicon.hpp"
#include "world/level.hpp"

namespace rephrased {

class Behaviour;

// Behaviours by the names that verbs' records use.
using Behaviours = std::map<std::string, std::shared_ptr<const Behaviour>, std::less<>>;

// Something that Sol's hand can use.
struct Fixture {
  enum class Kind : std::uint8_t { unlock, slot, pedestal, rune };

  Kind kind = Kind::rune;
  int index = 0;  // Into the level's list of that kind.

  friend constexpr auto operator<=>(const Fixture&, const Fixture&) = default;
};

// How Sol is carried back to safe ground.
struct ReturnTuning {
  int history = 10;  // Dry samples kept, one each tenth of a second.
  int carry_ticks = 36;
  int lift = 1000;  // Millimetres above the spot, where the carry ends.
};

// The one noun with that trait, if there is one.
std::optional<WordId> noun_with(const Lexicon& lexicon, Trait trait);

// Scripted behaviours share an interpreter, so one Rules serves one thread at a time.
class Rules {
public:
  // The level must be valid. The words must have a player and a bodiless noun, and only these behaviours.
  Rules(Lexicon words, Level puzzle, std::shared_ptr<const Behaviours> behaviours, ReturnTuning tuning = {});

  const Lexicon lexicon;
  // Sol and time follow the level's own things, so that sentences reach them as they reach any other.
  const Level level;
  const ThingId sol;
  const ThingId time;
  const ReturnTuning safety;

  const Birth& birth_of(ThingId id) const { return level.things[index_of(id)]; }
  std::span<const Behaviour* const> behaviours_of(WordId verb) const { return behaviours_[index_of(verb)]; }
  std::span<const WordId> blowing_nouns() const { return blowing_nouns_; }
  // The indices of those that have a reading slot.
  std::span<const int> reading_altars() const { return reading_altars_; }
  std::span<const Fixture> fixtures() const { return fixtures_; }
  // All but the runes that are cut into things.
  std::span<const Fixture> fixtures_in(Cell cell) const;
  // Where it is at first.
  Footing place_of(Fixture fixture) const;

private:
  std::shared_ptr<const Behaviours> behaviours_by_name_;
  std::vector<std::vector<const Behaviour*>> behaviours_;
  std::vector<WordId> blowing_nouns_;
  std::vector<int> reading_altars_;
  std::vector<Fixture> fixtures_;
  std::map<Cell, std::vector<Fixture>> fixtures_by_cell_;
};

}  // namespace rephrased
