#include "world/hand.hpp"

#include <cstdlib>

#include "base/ticks.hpp"
#include "world/altars.hpp"
#include "world/matter.hpp"
#include "world/speech.hpp"

namespace rephrased {
namespace {

constexpr int arm_length = 600;
constexpr int notice_ticks = to_ticks(0.2);

std::optional<Offer> offer_of(const Rules& rules, const World& world, Fixture fixture) {
  const int held = world.sol.stone;
  const auto exchange = [&](int stone) {
    return Offer{held == no_stone ? Use::take : Use::swap, fixture, world.stones[stone].word};
  };
  switch (fixture.kind) {
    case Fixture::Kind::unlock:
      if (!world.drawing_unlocked) return Offer{Use::unlock, fixture};
      break;
    case Fixture::Kind::slot:
      if (const int stone = world.slot_stones[fixture.index]; stone != no_stone) return exchange(stone);
      if (held != no_stone) return Offer{Use::set, fixture, world.stones[held].word};
      break;
    case Fixture::Kind::pedestal:
      if (const int stone = stone_on_pedestal(world, fixture.index); stone != no_stone)
        return exchange(stone);
      break;
    case Fixture::Kind::rune: {
      const WordId word = rules.level.runes[fixture.index].word;
      return Offer{world.waiting && world.waiting->word == word ? Use::lull : Use::wake, fixture, word};
    }
  }
  return std::nullopt;
}

}  // namespace

bool is_in_reach(const Rules& rules, const World& world, Footing from, Footing place) {
  const Cell away = place.cell - from.cell;
  bool reached = std::abs(away.x) + std::abs(away.y) <= 1 && std::abs(place.height - from.height) <= 1;
  for (const ThingId id : world.things.in_cell(place.cell)) {
    const Thing& thing = world.things[id];
    const bool covers = fills(rules.lexicon, thing, place.height, std::max(place.height, from.height) + 1);
    reached = reached && !(covers && is_solid(rules.lexicon, thing) && stops_sol(rules.lexicon, thing));
  }
  return reached;
}

std::optional<Offer> offer_at(const Rules& rules, const World& world, Point at, Heading facing) {
  const Point hand{at.x + facing.x * arm_length / metre, at.y + facing.y * arm_length / metre};
  std::optional<Offer> best;
  std::pair<bool, int> best_rank;
  for (const Cell side : {Cell{}, four_sides[0], four_sides[1], four_sides[2], four_sides[3]}) {
    for (const Fixture fixture : rules.fixtures_in(at.cell() + side)) {
      const Footing place = rules.place_of(fixture);
      const std::optional<Offer> offer = offer_of(rules, world, fixture);
      if (!offer || !is_in_reach(rules, world, at.footing(), place)) continue;
      const Point centre = centre_of(place);
      const std::pair rank(fixture.kind == Fixture::Kind::rune,
                           length_of(centre.x - hand.x, centre.y - hand.y));
      if (best && rank >= best_rank) continue;
      best = offer;
      best_rank = rank;
    }
  }

  const int held = world.sol.stone;
  if (best || held == no_stone || world.stones[held].pedestal == no_pedestal) return best;
  return Offer{Use::drop, std::nullopt, world.stones[held].word};
}

void use_hand(const Scope& scope) {
  const std::optional<Offer> offer = current_offer(scope.rules, scope.world);
  if (!offer) return;
  if (!offer->fixture) return send_stone_home(scope);

  const Fixture fixture = *offer->fixture;
  switch (fixture.kind) {
    case Fixture::Kind::slot: return use_slot(scope, fixture.index);
    case Fixture::Kind::pedestal: return take_from_pedestal(scope, fixture.index);
    case Fixture::Kind::rune: return play_word(scope, {offer->word, fixture.index});
    case Fixture::Kind::unlock:
      scope.world.drawing_unlocked = true;
      return scope.raise(event::DrawingUnlocked{scope.rules.place_of(fixture)});
  }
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
