#include "world/rules.hpp"

#include "world/behaviour.hpp"

namespace rephrased {

Rules::Rules(Lexicon words, Level puzzle, ReturnTuning tuning)
    : lexicon(std::move(words)), level(std::move(puzzle)), safety(tuning), behaviours_(lexicon.size()) {
  for (const WordId word : lexicon.ids()) {
    for (const std::string& name : lexicon[word].behaviours) {
      behaviours_[index_of(word)].push_back(&native_behaviour(name));
    }
  }

  const auto enter = [this](Fixture::Kind kind, std::size_t count) {
    for (Fixture fixture{kind, 0}; fixture.index < static_cast<int>(count); ++fixture.index) {
      fixtures_[place_of(fixture).cell].push_back(fixture);
    }
  };
  enter(Fixture::Kind::unlock, level.unlocks.size());
  enter(Fixture::Kind::slot, level.slots.size());
  enter(Fixture::Kind::pedestal, level.pedestals.size());
  enter(Fixture::Kind::rune, level.runes.size());
}

std::span<const Fixture> Rules::fixtures_in(Cell cell) const {
  const auto found = fixtures_.find(cell);
  if (found == fixtures_.end()) return {};
  return found->second;
}

Footing Rules::place_of(Fixture fixture) const {
  switch (fixture.kind) {
    case Fixture::Kind::unlock: return level.unlocks[fixture.index];
    case Fixture::Kind::slot: return level.slots[fixture.index].place;
    case Fixture::Kind::pedestal: return level.pedestals[fixture.index].place;
    case Fixture::Kind::rune: break;
  }
  return level.runes[fixture.index].place;
}

}  // namespace rephrased
