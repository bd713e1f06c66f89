#include "bot/plan_player.hpp"

#include <set>

#include "base/text.hpp"
#include "bot/plan_scripts.hpp"
#include "bot/script.hpp"

namespace rephrased {

namespace {
// So that a level whose plans all fail in play is given up, and called unknown.
constexpr int most_tries = 2500;

class PlanPlayer {
public:
  PlanPlayer(Solver& solver, int lateness, Stance stance)
      : solver_(solver), lateness_(lateness), stance_(stance) {}

  // Returns whether the level was won from here in that many moves, and then fills in `solution`.
  bool finish(const Game& game, int most_moves) {
    for (;;) {
      const Plan plan = solver_.plan(game.world(), {most_moves});
      if (plan.verdict != Verdict::solved || failed_.contains({plan.start, most_moves})) return false;
      if (try_scripts(game, plan)) return true;
      if (tries_ < most_tries && solver_.rule_out(plan)) {
        ruled_out.push_back(plan);
        continue;
      }
      failed_.emplace(plan.start, most_moves);
      return false;
    }
  }

  Solution solution{Verdict::solved};
  std::vector<Plan> ruled_out;

private:
  std::optional<Game> take(Game game, const std::string& script) {
    ++tries_;
    BotInput input(game);
    if (play_script(input, {script})) return std::nullopt;
    return game;
  }

  bool leads_on(const std::optional<Game>& game, const Plan& plan) {
    return game &&
           (game->world().won ||
            (plan.moves > 0 && solver_.plan(game->world(), {plan.moves - 1}).verdict == Verdict::solved));
  }

  bool try_scripts(const Game& game, const Plan& plan) {
    for (const PlanScript& script : scripts_for(game, plan, stance_)) {
      const std::optional<Game> ready = take(game, script.approach);
      for (int delay = 0; ready && delay <= script.longest_delay && tries_ < most_tries;
           delay += delay_step) {
        const std::string act = wait_step(delay) + script.act;
        const std::optional<Game> after = take(*ready, act);
        if (!leads_on(after, plan)) continue;
        if (lateness_ > 0 && script.longest_delay > 0 &&
            !leads_on(take(*ready, wait_step(delay + lateness_) + script.act), plan))
          continue;
        if (!after->world().won && !finish(*after, plan.moves - 1)) continue;

        solution.is_timed = solution.is_timed || script.longest_delay > 0;
        solution.script.insert(0, script.approach + act);
        if (plan.moves > 0)
          solution.moves.insert(solution.moves.begin(), spell_move(game.rules().lexicon, plan.deeds.back()));
        return true;
      }
      if (tries_ >= most_tries) break;
    }
    return false;
  }

  Solver& solver_;
  int lateness_;
  Stance stance_;
  int tries_ = 0;
  std::set<std::pair<std::uint32_t, int>> failed_;
};
}  // namespace

Solution play_plans(const Game& game, Solver& solver, int lateness) {
  const Plan plan = solver.plan(game.world());
  if (plan.verdict != Verdict::solved || game.world().won) return {plan.verdict};
  PlanPlayer first(solver, lateness, Stance::nearby);
  const bool is_won = first.finish(game, Query{}.most_moves);
  if (first.ruled_out.empty() && is_won) return first.solution;

  // The solver takes it that he can board what has set off. Where he cannot, he may have to be on it already.
  for (const Plan& given_up : first.ruled_out) solver.rule_out(given_up, false);
  PlanPlayer second(solver, lateness, Stance::riding);
  if (second.finish(game, is_won ? static_cast<int>(first.solution.moves.size()) - 1 : Query{}.most_moves))
    return second.solution;
  return is_won ? first.solution : Solution{Verdict::unknown};
}

Solution find_win(const Game& game, Limits limits, bool looks_further) {
  const auto search = [&game](const Limits& within) {
    Solver solver(game.rules(), within);
    Solution found = play_plans(game, solver);
    found.is_shortest = !within.is_best_first;
    found.is_out_of_budget = found.verdict == Verdict::unknown && solver.is_exhausted();
    found.states = solver.states();
    return found;
  };
  Solution exhaustive = search(limits);
  if (!looks_further || !exhaustive.is_out_of_budget) return exhaustive;
  limits.is_best_first = true;
  limits.states = std::min(limits.states, most_level_states);
  Solution any = search(limits);
  any.states += exhaustive.states;
  return any;
}

}  // namespace rephrased
