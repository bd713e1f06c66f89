#include "solver/graph/stone_layouts.hpp"

#include <algorithm>
#include <unordered_set>

#include "world/sentences/altars.hpp"
#include "world/sentences/stones.hpp"

namespace rephrased {

namespace {
std::uint64_t pair_key(Id set, Id reach) {
  return std::uint64_t{set} << 32 | reach;
}

void sort_and_thin(Ids& ids) {
  std::ranges::sort(ids);
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}
}  // namespace

StoneLayouts::StoneLayouts(const Rules& rules, const FloorPlans& plans, const Limits& limits, Budget& budget)
    : rules_(&rules),
      plans_(&plans),
      limits_(&limits),
      budget_(&budget),
      is_exact_(std::ranges::any_of(rules.level.pedestals,
                                    [](const PlacedWord& stone) { return stone.device != no_device; })) {}

Id StoneLayouts::layout_of(const World& world) {
  Ids numbers{static_cast<Id>(world.sol.stone)};
  numbers.insert(numbers.end(), world.slot_stones.begin(), world.slot_stones.end());
  for (const Stone& stone : world.stones)
    numbers.push_back(static_cast<Id>(stone.pedestal + 1) << 16 | static_cast<Id>(stone.word));
  const Id layout = layouts_.intern(numbers);
  if (layout < reading_of_.size()) return layout;

  numbers.clear();
  World stones_only;
  stones_only.stones = world.stones;
  stones_only.slot_stones = world.slot_stones;
  for (const Altar& altar : rules_->level.altars) {
    for (const Sentence& sentence : read_altar(*rules_, stones_only, altar)) {
      for (const WordId word : {sentence.subject, sentence.verb, sentence.object})
        numbers.push_back(static_cast<Id>(word));
    }
    numbers.push_back(no_id);
  }
  for (std::size_t slot = 0; slot < world.slot_stones.size(); ++slot) {
    const Slot& each = rules_->level.slots[slot];
    // Beside a reading slot, a stone that says nothing now may do so when a thing comes.
    if (each.kind == Slot::Kind::lock || std::ranges::count(rules_->reading_altars(), each.altar) > 0)
      numbers.push_back(static_cast<Id>(word_in_slot(*rules_, stones_only, static_cast<int>(slot))));
  }
  reading_of_.push_back(readings_.intern(numbers));
  handlings_.emplace_back();
  return layout;
}

void StoneLayouts::lay_out(World& world, Id layout) const {
  const std::span<const Id> numbers = layouts_[layout];
  const std::span<const Id> slots = numbers.subspan(1, rules_->level.slots.size());
  world.sol.stone = static_cast<int>(numbers.front());
  world.slot_stones.assign(slots.begin(), slots.end());
  world.stones.clear();
  for (const Id stone : numbers.subspan(1 + slots.size()))
    world.stones.push_back({static_cast<WordId>(stone & 0xFFFF), static_cast<int>(stone >> 16) - 1});
}

Offer StoneLayouts::offer_for(const Handling& handling) const {
  return {handling.use,
          handling.fixture == no_id ? std::nullopt : std::optional(rules_->fixtures()[handling.fixture]),
          handling.word};
}

bool StoneLayouts::is_within(const Handling& handling, Id reach) const {
  return handling.fixture == no_id ||
         std::ranges::binary_search(plans_->fixtures_of(reach), handling.fixture);
}

StoneLayouts::Kind StoneLayouts::kind_of(const Handling& handling) const {
  return {handling.fixture, handling.use == Use::split, handling.use == Use::merge,
          is_exact_ ? handling.to : reading_of_[handling.to]};
}

std::vector<StoneLayouts::Handling> StoneLayouts::find_handlings(Id layout) {
  std::vector<Handling> found;
  lay_out(table_, layout);
  const auto consider = [&](Id fixture, Use use, WordId word) {
    Handling handling{0, fixture, word, use};
    move_stones({*rules_, table_, events_}, offer_for(handling));
    events_.clear();
    const bool holds_forbidden =
        table_.sol.stone != no_stone && limits_->forbids(table_.stones[table_.sol.stone].word);
    if (!holds_forbidden && !limits_->forbids(word)) {
      handling.to = layout_of(table_);
      handling.is_quiet = !is_exact_ && use != Use::split && use != Use::merge &&
                          reading_of_[handling.to] == reading_of_[layout];
      found.push_back(handling);
    }
    lay_out(table_, layout);
  };
  const auto consider_split = [&](Id fixture, int stone) {
    if (can_split(*rules_, table_, stone)) consider(fixture, Use::split, table_.stones[stone].word);
  };

  const std::span<const Fixture> fixtures = rules_->fixtures();
  for (Id i = 0; i < fixtures.size(); ++i) {
    if (fixtures[i].kind != Fixture::Kind::slot && fixtures[i].kind != Fixture::Kind::pedestal) continue;
    if (const std::optional<Offer> offer = offer_of(*rules_, table_, fixtures[i]);
        offer && !offer->is_refusal())
      consider(i, offer->use, offer->word);
    consider_split(i, stone_at(table_, fixtures[i]));
  }
  if (const int held = table_.sol.stone; held != no_stone) {
    consider_split(no_id, held);
    if (table_.stones[held].pedestal != no_pedestal) consider(no_id, Use::drop, table_.stones[held].word);
  }
  found.shrink_to_fit();
  return found;
}

const std::vector<StoneLayouts::Handling>& StoneLayouts::handlings(Id layout) {
  if (!handlings_[layout]) {
    budget_->admit(layouts_.size());
    budget_->check();
    handlings_[layout] = find_handlings(layout);
    budget_->spend((handlings_[layout]->size() + 1) * (20 + 2 * rules_->fixtures().size()));
  }
  return *handlings_[layout];
}

Id StoneLayouts::widen_one(Id layout, Id reach) {
  Ids& known = widened_layouts_[reach];
  if (layout < known.size() && known[layout] != no_id) return known[layout];

  const auto is_open = [&](const Handling& handling) {
    return handling.is_quiet && is_within(handling, reach);
  };
  const auto spread = [&](auto follows) {
    Ids members{layout};
    std::unordered_set<Id> seen{layout};
    for (std::size_t i = 0; i < members.size(); ++i) {
      for (const Handling& handling : handlings(members[i])) {
        if (is_open(handling) && !seen.contains(handling.to) && follows(members[i], handling.to)) {
          seen.insert(handling.to);
          members.push_back(handling.to);
        }
      }
    }
    budget_->spend(members.size() * rules_->fixtures().size());
    return members;
  };
  Ids all = spread([](Id, Id) { return true; });
  std::ranges::sort(all);
  const Id set = sets_.intern(all);

  // Those that lead back here widen to the same.
  const auto leads_back = [&](Id from, Id to) {
    return std::ranges::any_of(handlings(to),
                               [&](const Handling& back) { return back.to == from && is_open(back); });
  };
  known.resize(layouts_.size(), no_id);
  for (const Id member : spread(leads_back)) known[member] = set;
  return set;
}

Id StoneLayouts::widen(Id set, Id reach) {
  if (rules_->level.slots.empty() && rules_->level.pedestals.empty()) return set;
  if (const auto known = widened_.find(pair_key(set, reach)); known != widened_.end()) return known->second;
  Ids parts(sets_[set].begin(), sets_[set].end());
  for (Id& part : parts) part = widen_one(part, reach);
  sort_and_thin(parts);

  Ids all;
  for (std::size_t i = 0; i < parts.size() && parts.size() > 1; ++i)
    all.insert(all.end(), sets_[parts[i]].begin(), sets_[parts[i]].end());
  sort_and_thin(all);
  return widened_[pair_key(set, reach)] = all.empty() ? parts.front() : sets_.intern(all);
}

const Ids& StoneLayouts::edits(Id set, Id reach) {
  if (const auto known = edits_by_set_.find(pair_key(set, reach)); known != edits_by_set_.end())
    return known->second;
  std::map<Kind, std::pair<Edit, Ids>> groups;
  for (const Id layout : Ids(sets_[set].begin(), sets_[set].end())) {
    for (const Handling& handling : handlings(layout)) {
      if (handling.is_quiet || !is_within(handling, reach)) continue;
      groups.try_emplace(kind_of(handling), Edit{layout, handling}, Ids{})
          .first->second.second.push_back(handling.to);
    }
  }

  budget_->spend(sets_[set].size() * rules_->fixtures().size());
  Ids& ids = edits_by_set_[pair_key(set, reach)];
  for (auto& [kind, group] : groups) {
    sort_and_thin(group.second);
    group.first.set = sets_.intern(group.second);
    ids.push_back(static_cast<Id>(edits_.size()));
    edits_.push_back(group.first);
  }
  return ids;
}

}  // namespace rephrased
