#include "world/sol/hand.hpp"

#include <cstdlib>

#include "base/ticks.hpp"
#include "language/meaning.hpp"
#include "world/sentences/altars.hpp"
#include "world/sentences/speech.hpp"
#include "world/sentences/stones.hpp"
#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

constexpr int arm_length = 600;
constexpr int notice_ticks = to_ticks(0.2);

ThingId bearer_of(const Rules& rules, Fixture fixture) {
  return fixture.kind == Fixture::Kind::rune ? rules.level.runes[fixture.index].cut_in : ThingId::none;
}

Offer exchange_for(const World& world, Fixture fixture, int stone) {
  return {world.sol.stone == no_stone ? Use::take : Use::swap, fixture, world.stones[stone].word};
}

std::optional<Offer> offer_of_slot(const Rules& rules, const World& world, Fixture fixture) {
  const Slot& slot = rules.level.slots[fixture.index];
  const int stone = world.slot_stones[fixture.index];
  const WordId held = world.sol.stone == no_stone ? WordId::none : world.stones[world.sol.stone].word;
  if (slot.kind == Slot::Kind::carved) return Offer{Use::carved, fixture, slot.word};
  if (slot.kind == Slot::Kind::reading) return Offer{Use::reading, fixture};
  if (slot.kind == Slot::Kind::lock && held != slot.word && (held != WordId::none || stone == no_stone))
    return Offer{Use::locked, fixture, slot.word};
  if (stone == no_stone)
    return held == WordId::none ? std::nullopt : std::optional(Offer{Use::set, fixture, held});
  const WordId merged = slot.kind == Slot::Kind::combining
                            ? merged_word(rules.lexicon, held, world.stones[stone].word)
                            : WordId::none;
  return merged == WordId::none ? exchange_for(world, fixture, stone) : Offer{Use::merge, fixture, merged};
}

std::optional<Offer> offer_of_rune(const Rules& rules, const World& world, Fixture fixture) {
  const WordId word = world.runes[fixture.index];
  if (const ThingId bearer = bearer_of(rules, fixture); bearer != ThingId::none) {
    const Thing& thing = world.things[bearer];
    if (!is_present(thing) || thing.is(Status::dirty) ||
        has_power_over(thing, Power::hidden, world.things[rules.sol].noun))
      return std::nullopt;
  }
  if (word == WordId::none) return std::nullopt;
  return Offer{world.waiting && world.waiting->word == word ? Use::lull : Use::wake, fixture, word};
}

template <class OfferOf>
std::optional<Offer> nearest_offer(const Rules& rules, const World& world, Point at, Heading facing,
                                   OfferOf offer_for) {
  const Point hand{at.x + facing.x * arm_length / metre, at.y + facing.y * arm_length / metre};
  std::optional<Offer> best;
  std::tuple<bool, bool, int> best_rank;
  const auto consider = [&](Fixture fixture) {
    const std::optional<Offer> offer = offer_for(fixture);
    if (!offer || !is_in_reach(rules, world, at.footing(), fixture)) return;
    const Point centre = centre_of(place_of(rules, world, fixture));
    const std::tuple rank(offer->is_refusal(), fixture.kind == Fixture::Kind::rune,
                          length_of(centre.x - hand.x, centre.y - hand.y));
    if (best && rank >= best_rank) return;
    best = offer;
    best_rank = rank;
  };
  for (const Cell side : here_and_beside) {
    for (const Fixture fixture : rules.fixtures_in(at.cell() + side)) consider(fixture);
    for (const ThingId id : world.things.in_cell(at.cell() + side)) {
      if (const int rune = rules.birth_of(id).rune; rune != no_rune) consider({Fixture::Kind::rune, rune});
    }
  }
  return best;
}

}  // namespace

Footing place_of(const Rules& rules, const World& world, Fixture fixture) {
  const ThingId bearer = bearer_of(rules, fixture);
  return bearer == ThingId::none ? rules.place_of(fixture) : place_of(world.things[bearer]);
}

bool is_in_reach(const Rules& rules, const World& world, Footing from, Fixture fixture) {
  const Footing place = place_of(rules, world, fixture);
  bool reached = steps_between(place.cell, from.cell) <= 1 && std::abs(place.height - from.height) <= 1;
  reached = reached && place.height >= floor_height(rules, world, place.cell);
  for (const ThingId id : world.things.in_cell(place.cell)) {
    const Thing& thing = world.things[id];
    const bool covers = id != bearer_of(rules, fixture) &&
                        fills(thing, place.height, std::max(place.height, from.height) + 1);
    reached = reached && !(covers && is_solid(thing) && stops_sol(thing, world.things[rules.sol]));
  }
  return reached;
}

std::optional<Offer> offer_of(const Rules& rules, const World& world, Fixture fixture) {
  switch (fixture.kind) {
    case Fixture::Kind::slot: return offer_of_slot(rules, world, fixture);
    case Fixture::Kind::rune: return offer_of_rune(rules, world, fixture);
    case Fixture::Kind::unlock:
      return world.drawing_unlocked ? std::nullopt : std::optional(Offer{Use::unlock, fixture});
    case Fixture::Kind::pedestal: break;
  }
  const int stone = stone_on_pedestal(world, fixture.index);
  return stone == no_stone ? std::nullopt : std::optional(exchange_for(world, fixture, stone));
}

std::optional<Offer> offer_at(const Rules& rules, const World& world, Point at, Heading facing) {
  const auto best = nearest_offer(rules, world, at, facing,
                                  [&](Fixture fixture) { return offer_of(rules, world, fixture); });
  const int held = world.sol.stone;
  if (best || held == no_stone || world.stones[held].pedestal == no_pedestal) return best;
  return Offer{Use::drop, std::nullopt, world.stones[held].word};
}

std::optional<Offer> split_offer_at(const Rules& rules, const World& world, Point at, Heading facing) {
  const auto split_of = [&](int stone, std::optional<Fixture> fixture) {
    return can_split(rules, world, stone)
               ? std::optional(Offer{Use::split, fixture, world.stones[stone].word})
               : std::nullopt;
  };
  const auto best = nearest_offer(
      rules, world, at, facing, [&](Fixture fixture) { return split_of(stone_at(world, fixture), fixture); });
  return best ? best : split_of(world.sol.stone, std::nullopt);
}

void move_stones(const Scope& scope, const Offer& offer) {
  const World& world = scope.world;
  if (offer.use == Use::split)
    return split_stone(scope, offer.fixture ? stone_at(world, *offer.fixture) : world.sol.stone);
  if (!offer.fixture) return send_stone_home(scope);
  if (offer.fixture->kind == Fixture::Kind::pedestal) return take_from_pedestal(scope, offer.fixture->index);
  (offer.use == Use::merge ? merge_in_slot : use_slot)(scope, offer.fixture->index);
}

void take_up(const Scope& scope, const Offer& offer) {
  if (offer.is_refusal()) return scope.raise(event::HandRefused{offer.fixture});
  if (offer.use == Use::wake || offer.use == Use::lull)
    return play_word(scope, {offer.word, offer.fixture->index});
  if (offer.use == Use::unlock) {
    scope.world.drawing_unlocked = true;
    return scope.raise(event::DrawingUnlocked{scope.rules.place_of(*offer.fixture)});
  }
  move_stones(scope, offer);
  if (offer.fixture && offer.fixture->kind == Fixture::Kind::slot) reread_altar(scope, offer.fixture->index);
}

void use_hand(const Scope& scope) {
  if (const std::optional<Offer> offer = current_offer(scope.rules, scope.world)) take_up(scope, *offer);
}

void split_by_hand(const Scope& scope) {
  const World& world = scope.world;
  const std::optional<Offer> offer = split_offer_at(scope.rules, world, world.sol.at, world.sol.facing);
  if (!offer) return scope.raise(event::HandRefused{});
  take_up(scope, *offer);
}

void notice_fixtures(const Scope& scope) {
  World& world = scope.world;
  if (world.notice_cooldown > 0 && --world.notice_cooldown > 0) return;
  const std::optional<Offer> offer = current_offer(scope.rules, world);
  const std::optional<Fixture> nearest = offer ? offer->fixture : std::nullopt;
  if (nearest == world.noticed) return;
  if (world.noticed) scope.raise(event::Left{*world.noticed});
  if (nearest) scope.raise(event::CameNear{*nearest});
  world.noticed = nearest;
  world.notice_cooldown = notice_ticks;
}

}  // namespace rephrased
