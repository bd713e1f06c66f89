#include "world/sentences/stones.hpp"

#include <algorithm>
#include <utility>

#include "language/meaning.hpp"

namespace rephrased {

namespace {

int slot_holding(const World& world, int stone) {
  const auto slot = std::ranges::find(world.slot_stones, stone);
  return slot == world.slot_stones.end() ? no_slot : static_cast<int>(slot - world.slot_stones.begin());
}

// The nearest to the stone's own home, or else to where it is, that no stone has.
int free_pedestal_for(const Rules& rules, const World& world, int stone) {
  const Level& level = rules.level;
  const int home = world.stones[stone].pedestal;
  const int slot = slot_holding(world, stone);
  Cell near = slot == no_slot ? world.sol.at.cell() : level.slots[slot].place.cell;
  if (home != no_pedestal) near = level.pedestals[home].place.cell;
  const auto distance = [&](int pedestal) {
    return steps_between(near, level.pedestals[pedestal].place.cell);
  };
  int best = no_pedestal;
  for (int pedestal = 0; pedestal < std::ssize(level.pedestals); ++pedestal) {
    if (std::ranges::count(world.stones, pedestal, &Stone::pedestal) > 0) continue;
    if (best == no_pedestal || distance(pedestal) < distance(best)) best = pedestal;
  }
  return best;
}

}  // namespace

int stone_on_pedestal(const World& world, int pedestal) {
  const auto owner = std::ranges::find(world.stones, pedestal, &Stone::pedestal);
  if (owner == world.stones.end() || owner->word == WordId::none) return no_stone;
  const auto stone = static_cast<int>(owner - world.stones.begin());
  return stone == world.sol.stone || slot_holding(world, stone) != no_slot ? no_stone : stone;
}

int stone_at(const World& world, Fixture fixture) {
  if (fixture.kind == Fixture::Kind::slot) return world.slot_stones[fixture.index];
  return fixture.kind == Fixture::Kind::pedestal ? stone_on_pedestal(world, fixture.index) : no_stone;
}

void use_slot(const Scope& scope, int slot) {
  int& held = scope.world.sol.stone;
  int& set = scope.world.slot_stones[slot];
  std::swap(held, set);
  if (held != no_stone) scope.raise(event::StoneTaken{held});
  if (set != no_stone) scope.raise(event::StoneSet{set, scope.rules.level.slots[slot].place});
}

void merge_in_slot(const Scope& scope, int slot) {
  World& world = scope.world;
  const Stone added = std::exchange(world.stones[std::exchange(world.sol.stone, no_stone)], {});
  Stone& merged = world.stones[world.slot_stones[slot]];
  merged.word = merged_word(scope.rules.lexicon, merged.word, added.word);
  if (merged.pedestal == no_pedestal) merged.pedestal = added.pedestal;
  scope.raise(event::StonesMerged{world.slot_stones[slot]});
}

void take_from_pedestal(const Scope& scope, int pedestal) {
  World& world = scope.world;
  const int taken = stone_on_pedestal(world, pedestal);
  if (world.sol.stone != no_stone) {
    // A stone with no home of its own takes this one.
    int& home = world.stones[world.sol.stone].pedestal;
    if (home == no_pedestal) std::swap(home, world.stones[taken].pedestal);
    send_stone_home(scope);
  }
  world.sol.stone = taken;
  scope.raise(event::StoneTaken{taken});
}

void send_stone_home(const Scope& scope) {
  scope.raise(event::StoneSentHome{std::exchange(scope.world.sol.stone, no_stone)});
}

bool can_split(const Rules& rules, const World& world, int stone) {
  if (stone == no_stone || !rules.lexicon[world.stones[stone].word].parts) return false;
  const int slot = slot_holding(world, stone);
  const Slot::Kind kind = slot == no_slot ? Slot::Kind::general : rules.level.slots[slot].kind;
  if (kind == Slot::Kind::carved || kind == Slot::Kind::lock) return false;
  return world.sol.stone == no_stone || free_pedestal_for(rules, world, stone) != no_pedestal;
}

void split_stone(const Scope& scope, int stone) {
  World& world = scope.world;
  const auto [first, second] = *scope.rules.lexicon[world.stones[stone].word].parts;
  const Stone made{second, free_pedestal_for(scope.rules, world, stone)};
  const auto half = static_cast<int>(std::ranges::find_if(world.stones,
                                                          [](Stone each) {
                                                            return each.word == WordId::none &&
                                                                   each.pedestal == no_pedestal;
                                                          }) -
                                     world.stones.begin());
  if (half == std::ssize(world.stones)) world.stones.emplace_back();
  world.stones[half] = made;
  world.stones[stone].word = first;
  if (world.sol.stone == no_stone) world.sol.stone = half;
  scope.raise(event::StoneSplit{stone, half});
}

}  // namespace rephrased
