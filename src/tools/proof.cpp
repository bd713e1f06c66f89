#include "tools/proof.hpp"

#include "base/text.hpp"
#include "bot/plan_player.hpp"
#include "jobs/executor.hpp"

namespace rephrased {

namespace {
constexpr int lateness = to_ticks(2);

std::string listed(const Solution& solution) {
  std::string text = solution.moves.empty() ? "walking alone" : "";
  for (const std::string& move : solution.moves)
    text += fmt::format("{}{}", text.empty() ? "" : ", then ", move);
  return text;
}

// Each of these returns what is wrong, or nothing.
std::string doubt_about_need(const Game& game, WordId word) {
  const std::string& name = game.rules().lexicon[word].name;
  Solver solver(game.rules(), {.states = most_level_states, .without = {word}});
  const Solution solution = play_plans(game, solver);
  if (solution.verdict == Verdict::impossible) return "";
  if (solution.verdict == Verdict::solved)
    return fmt::format("the level does not need {}: it is won by {}", name, listed(solution));
  return fmt::format("the solver cannot prove that the level needs {}", name);
}

std::string doubt_about_timing(const Game& game, const Solution& prompt) {
  if (!prompt.is_timed) return "";
  Solver solver(game.rules(), {.states = most_level_states});
  if (play_plans(game, solver, lateness).verdict == Verdict::solved) return "";
  return fmt::format("the level is won by {}, but not if a timed step comes two seconds late",
                     listed(prompt));
}

// Returns false if it is proved that there is none.
bool prove_win(const Game& game, Faults& faults) {
  const LevelFile& level = *game.level();
  const auto report = [&](const std::string& cause, bool is_warning = false) {
    if (!cause.empty()) faults.push_back({level.file, 1, cause, is_warning});
  };
  const Solution solution = find_win(game, {.states = most_level_states}, true);
  if (solution.verdict == Verdict::impossible) {
    report("the level cannot be won");
  } else if (solution.verdict == Verdict::solved && !solution.is_shortest) {
    report(fmt::format(
               "the level is too large to search whole; it is won by {}, which may not be the shortest way",
               listed(solution)),
           true);
  } else if (solution.verdict == Verdict::solved) {
    report(doubt_about_timing(game, solution));
    if (level.fewest && *level.fewest != std::ssize(solution.moves))
      report(fmt::format(R"("fewest" must be {}: the level is won by {})", solution.moves.size(),
                         listed(solution)));
  } else if (solution.is_out_of_budget) {
    report(fmt::format("the solver found no way to win within its budget for {} states", most_level_states),
           true);
  } else {
    report("the solver found no way to win that the bot could play, and no proof that there is none", true);
  }
  return solution.verdict != Verdict::impossible;
}
}  // namespace

void prove(const Content& content, const SharedLevel& level, Faults& faults) {
  // Each search has a game of its own, since rules serve one thread.
  std::vector<std::string> doubts(level->needs.size());
  bool can_be_won = true;
  for_each_in_parallel(doubts.size() + 1, [&](std::size_t i) {
    const Game game(content, level);
    if (i == 0) {
      can_be_won = prove_win(game, faults);
    } else {
      doubts[i - 1] = doubt_about_need(game, level->needs[i - 1]);
    }
  });
  for (const std::string& doubt : doubts) {
    if (can_be_won && !doubt.empty()) faults.push_back({level->file, 1, doubt});
  }
}

}  // namespace rephrased
