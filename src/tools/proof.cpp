#include "tools/proof.hpp"

#include "base/text.hpp"
#include "bot/rehearsal.hpp"

namespace rephrased {

namespace {
constexpr int lateness = to_ticks(2);

std::string listed(const Solution& solution) {
  std::string text = solution.moves.empty() ? "walking alone" : "";
  for (const std::string& move : solution.moves) text += concat(text.empty() ? "" : ", then ", move);
  return text;
}

// Each of these returns what is wrong, or nothing.
std::string doubt_about_need(const Game& game, WordId word) {
  const std::string& name = game.rules().lexicon[word].name;
  Solver solver(game.rules(), {.states = most_level_states, .without = {word}});
  const Solution solution = rehearse(game, solver);
  if (solution.verdict == Verdict::impossible) return "";
  if (solution.verdict == Verdict::solved)
    return concat("the level does not need ", name, ": it is won by ", listed(solution));
  return concat("the solver cannot prove that the level needs ", name);
}

std::string doubt_about_timing(const Game& game, const Solution& prompt) {
  if (!prompt.is_timed) return "";
  Solver solver(game.rules(), {.states = most_level_states});
  if (rehearse(game, solver, lateness).verdict == Verdict::solved) return "";
  return concat("the level is won by ", listed(prompt), ", but not if a timed step comes two seconds late");
}
}  // namespace

void prove(const Content& content, const SharedLevel& level, Faults& faults) {
  const auto report = [&](const std::string& cause, bool is_warning = false) {
    if (!cause.empty()) faults.push_back({level->file, 1, cause, is_warning});
  };
  const Game game(content, level);
  Solver solver(game.rules(), {.states = most_level_states});
  const Solution solution = rehearse(game, solver);
  if (solution.verdict == Verdict::impossible) return report("the level cannot be won");

  if (solution.verdict == Verdict::solved) {
    report(doubt_about_timing(game, solution));
    if (level->fewest && *level->fewest != std::ssize(solution.moves))
      report(
          concat("\"fewest\" must be ", solution.moves.size(), ": the level is won by ", listed(solution)));
  } else if (solver.is_exhausted()) {
    report(concat("the solver found no way to win within its budget for ", most_level_states, " states"),
           true);
  } else {
    report("the solver found no way to win that the bot could play, and no proof that there is none", true);
  }
  for (const WordId word : level->needs) report(doubt_about_need(game, word));
}

}  // namespace rephrased
