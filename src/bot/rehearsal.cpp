#include "bot/rehearsal.hpp"

#include <set>

#include "base/text.hpp"
#include "bot/script.hpp"
#include "bot/staging.hpp"

namespace rephrased {

namespace {
// So that a level whose plans all fail in play is given up, and called unknown.
constexpr int most_takes = 2500;

class Rehearsal {
public:
  Rehearsal(Solver& solver, int lateness, Stance stance)
      : solver_(solver), lateness_(lateness), stance_(stance) {}

  // Returns whether the level was won from here in that many moves, and then fills in `solution`.
  bool finish(const Game& game, int most_moves) {
    for (;;) {
      const Plan plan = solver_.plan(game.world(), {most_moves});
      if (plan.verdict != Verdict::solved || failed_.contains({plan.start, most_moves})) return false;
      if (try_stagings(game, plan)) return true;
      if (takes_ < most_takes && solver_.rule_out(plan)) {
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
    ++takes_;
    Hands hands(game);
    if (play_script(hands, {script})) return std::nullopt;
    return game;
  }

  bool leads_on(const std::optional<Game>& game, const Plan& plan) {
    return game &&
           (game->world().won ||
            (plan.moves > 0 && solver_.plan(game->world(), {plan.moves - 1}).verdict == Verdict::solved));
  }

  bool try_stagings(const Game& game, const Plan& plan) {
    for (const Staging& staging : stagings_of(game, plan, stance_)) {
      const std::optional<Game> ready = take(game, staging.approach);
      for (int delay = 0; ready && delay <= staging.longest_delay && takes_ < most_takes;
           delay += delay_step) {
        const std::string act = wait_step(delay) + staging.act;
        const std::optional<Game> after = take(*ready, act);
        if (!leads_on(after, plan)) continue;
        if (lateness_ > 0 && staging.longest_delay > 0 &&
            !leads_on(take(*ready, wait_step(delay + lateness_) + staging.act), plan))
          continue;
        if (!after->world().won && !finish(*after, plan.moves - 1)) continue;

        solution.is_timed = solution.is_timed || staging.longest_delay > 0;
        solution.script.insert(0, staging.approach + act);
        if (plan.moves > 0)
          solution.moves.insert(solution.moves.begin(), spell_move(game.rules().lexicon, plan.deeds.back()));
        return true;
      }
      if (takes_ >= most_takes) break;
    }
    return false;
  }

  Solver& solver_;
  int lateness_;
  Stance stance_;
  int takes_ = 0;
  std::set<std::pair<std::uint32_t, int>> failed_;
};
}  // namespace

Solution rehearse(const Game& game, Solver& solver, int lateness) {
  const Plan plan = solver.plan(game.world());
  if (plan.verdict != Verdict::solved || game.world().won) return {plan.verdict};
  Rehearsal first(solver, lateness, Stance::nearby);
  const bool is_won = first.finish(game, Query{}.most_moves);
  if (first.ruled_out.empty() && is_won) return first.solution;

  // The solver takes it that he can board what has set off. Where he cannot, he may have to be on it already.
  for (const Plan& given_up : first.ruled_out) solver.rule_out(given_up, false);
  Rehearsal second(solver, lateness, Stance::riding);
  if (second.finish(game, is_won ? static_cast<int>(first.solution.moves.size()) - 1 : Query{}.most_moves))
    return second.solution;
  return is_won ? first.solution : Solution{Verdict::unknown};
}

}  // namespace rephrased
