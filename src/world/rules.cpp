#include "world/rules.hpp"

#include "world/things/matter.hpp"

namespace rephrased {

namespace {

Level with_sol_and_time(const Lexicon& lexicon, Level level) {
  for (const Trait trait : {Trait::player, Trait::bodiless}) {
    Thing thing{{.cell = trait == Trait::player ? level.start : Cell{-1, -1}}};
    embody(lexicon, thing, noun_with(lexicon, trait).value());
    level.things.push_back({thing});
  }
  return level;
}

}  // namespace

std::optional<WordId> noun_with(const Lexicon& lexicon, Trait trait) {
  for (const WordId word : lexicon.ids()) {
    if (lexicon[word].body && lexicon[word].body->traits.has(trait)) return word;
  }
  return std::nullopt;
}

Rules::Rules(Lexicon words, Level puzzle, std::shared_ptr<const Behaviours> behaviours, ReturnTuning tuning)
    : lexicon(std::move(words)),
      level(with_sol_and_time(lexicon, std::move(puzzle))),
      sol(static_cast<ThingId>(level.things.size() - 2)),
      time(static_cast<ThingId>(level.things.size() - 1)),
      safety(tuning),
      behaviours_by_name_(std::move(behaviours)),
      behaviours_(lexicon.size()) {
  for (const WordId word : lexicon.ids()) {
    for (const std::string& name : lexicon[word].behaviours)
      behaviours_[index_of(word)].push_back(behaviours_by_name_->at(name).get());
    if (lexicon[word].body && lexicon[word].body->traits.has(Trait::gaseous)) blowing_nouns_.push_back(word);
  }
  for (const Slot& slot : level.slots) {
    if (slot.kind == Slot::Kind::reading && (reading_altars_.empty() || reading_altars_.back() != slot.altar))
      reading_altars_.push_back(slot.altar);
  }
  const auto enter = [this](Fixture::Kind kind, std::size_t count) {
    for (Fixture fixture{kind, 0}; fixture.index < static_cast<int>(count); ++fixture.index) {
      fixtures_.push_back(fixture);
      if (kind != Fixture::Kind::rune || level.runes[fixture.index].cut_in == ThingId::none)
        fixtures_by_cell_[place_of(fixture).cell].push_back(fixture);
    }
  };
  enter(Fixture::Kind::unlock, level.unlocks.size());
  enter(Fixture::Kind::slot, level.slots.size());
  enter(Fixture::Kind::pedestal, level.pedestals.size());
  enter(Fixture::Kind::rune, level.runes.size());
}

std::span<const Fixture> Rules::fixtures_in(Cell cell) const {
  const auto found = fixtures_by_cell_.find(cell);
  if (found == fixtures_by_cell_.end()) return {};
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
