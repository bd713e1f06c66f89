#include "bot/plan_scripts.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "base/text.hpp"
#include "world/sol/space.hpp"

namespace rephrased {

namespace {
constexpr int longest_period = 32 * ticks_per_beat;
constexpr std::size_t most_spots = 4;

std::string cell_step(std::string_view name, Cell cell) {
  return fmt::format("{} {} {}\n", name, cell.x, cell.y);
}

std::string walk_step(const Game& game, Footing to) {
  const bool is_plain =
      to.height == game.rules().level.ground.height(to.cell) && game.world().things.in_cell(to.cell).empty();
  return is_plain ? cell_step("walk", to.cell)
                  : fmt::format("walk {} {} {}\n", to.cell.x, to.cell.y, to.height);
}

std::string use_step(const Game& game, const Offer& offer) {
  if (!offer.fixture) return offer.use == Use::drop ? "drop\n" : "split\n";
  if (offer.use == Use::wake) return fmt::format("wake {}\n", game.rules().lexicon[offer.word].name);
  const Cell cell = game.rules().place_of(*offer.fixture).cell;
  if (offer.use == Use::unlock) return cell_step("use", cell);
  if (offer.use == Use::split) return cell_step("split", cell);
  return cell_step(offer.use == Use::take || offer.fixture->kind == Fixture::Kind::pedestal ? "take" : "put",
                   cell);
}

std::string deed_step(const Game& game, const Deed& deed) {
  switch (deed.kind) {
    case Deed::Kind::walk: return walk_step(game, deed.spots.front());
    case Deed::Kind::wait: return wait_step(ticks_per_beat);
    case Deed::Kind::plunge: return "plunge\n";
    case Deed::Kind::use: return use_step(game, deed.offer);
    case Deed::Kind::say: break;
  }
  return fmt::format("say {}\n", spell(game.rules().lexicon, deed.command));
}

Footing nearest_of(const std::vector<Footing>& spots, Cell cell) {
  return std::ranges::min(spots, {}, [cell](Footing spot) { return steps_between(spot.cell, cell); });
}

// Unless it is literal, the bot finds its own way and its own moments.
std::string approach_to(const Game& game, std::span<const Deed> deeds, bool is_literal) {
  std::string steps;
  Cell here = game.world().sol.at.cell();
  for (const Deed& deed : deeds) {
    if (!is_literal && (deed.kind == Deed::Kind::walk || deed.kind == Deed::Kind::wait)) continue;
    const bool has_place = !deed.spots.empty() && !deed.is_anywhere && deed.kind != Deed::Kind::plunge;
    if (is_literal && has_place &&
        (deed.kind == Deed::Kind::walk || nearest_of(deed.spots, here).cell != here)) {
      steps += walk_step(game, nearest_of(deed.spots, here));
      here = nearest_of(deed.spots, here).cell;
    }
    if (deed.kind != Deed::Kind::walk) steps += deed_step(game, deed);
  }
  return steps;
}

// With no spot, the step goes wherever it must.
std::vector<std::string> ways_to_stand(const Game& game, const Deed& deed, Stance stance) {
  std::vector<Footing> spots;
  std::ranges::copy_if(deed.spots, std::back_inserter(spots), [&](Footing spot) {
    const ThingId under = surface_below(game.rules(), game.world(), spot).thing;
    return stance == Stance::riding && under != ThingId::none &&
           game.world().things[under].noun == deed.command.subject;
  });
  std::vector<std::string> ways;
  if (spots.empty()) {
    spots = deed.spots;
    ways.emplace_back();
  }
  const Footing here = game.world().sol.at.footing();
  std::ranges::stable_sort(spots, {}, [here](Footing spot) {
    return steps_between(spot.cell, here.cell) + std::abs(spot.height - here.height);
  });
  spots.resize(std::min(spots.size(), most_spots));
  ways.reserve(ways.size() + spots.size());
  for (const Footing spot : spots) ways.push_back(walk_step(game, spot));
  return ways;
}
}  // namespace

std::string wait_step(int ticks) {
  if (ticks == 0) return "";
  std::ostringstream step;
  step << "wait " << std::setprecision(4) << static_cast<double>(ticks) / ticks_per_second << '\n';
  return step.str();
}

std::vector<PlanScript> scripts_for(const Game& game, const Plan& plan, Stance stance) {
  const bool may_wait = is_timed(plan, game.world());
  const std::span<const Deed> lead =
      std::span(plan.deeds).first(plan.deeds.size() - (plan.moves > 0 ? 1 : 0));
  std::vector<std::string> approaches{approach_to(game, lead, false)};
  if (const std::string literal = approach_to(game, lead, true); literal != approaches.front())
    approaches.push_back(literal);

  std::vector<PlanScript> scripts;
  for (const std::string& approach : approaches) {
    if (plan.moves == 0) {
      scripts.push_back({approach, cell_step("walk", game.rules().level.goal), may_wait ? delay_step : 0});
      continue;
    }
    for (const std::string& way : ways_to_stand(game, plan.deeds.back(), stance))
      scripts.push_back({approach + way, deed_step(game, plan.deeds.back()), may_wait ? longest_period : 0});
  }
  return scripts;
}

}  // namespace rephrased
