#include "editor/analysis.hpp"

#include <algorithm>

namespace rephrased {

Analysis solve_draft(const Content& content, const SharedLevel& level, const std::atomic<bool>& cancelled) {
  const Game game(content, level);
  Solver solver(game.rules(), {.states = most_level_states, .cancelled = &cancelled});
  Analysis analysis{play_plans(game, solver)};
  analysis.states = solver.states();
  return analysis;
}

Analysis weigh_draft(const Content& content, const SharedLevel& level, Analysis solved,
                     const std::atomic<bool>& cancelled) {
  constexpr std::size_t batch = 1000;
  const std::shared_ptr<const Rules> rules = rules_for(content, level->level);
  const World start = begin(*rules);
  const Limits limits{.states = most_level_states, .cancelled = &cancelled};
  if (solved.solution.verdict == Verdict::solved) {
    std::vector<WordId> words = words_in(*level);
    for (const Birth& birth : level->level.things) words.push_back(birth.thing.noun);
    for (const std::string& move : solved.solution.moves) {
      for (std::string_view name : split_words(move)) {
        if (const auto word = rules->lexicon.find(name.substr(0, name.find(',')))) words.push_back(*word);
      }
    }
    for (const WordId word : std::set(words.begin(), words.end())) {
      Limits less = limits;
      less.without = {word};
      solved.without.emplace_back(word, Solver(*rules, less).plan(start).verdict);
    }
    Limits less = limits;
    less.without_drawing = true;
    solved.without_drawing = Solver(*rules, less).plan(start).verdict;
  }
  Solver solver(*rules, limits);
  solver.survey_from(start);
  while (solver.survey(batch)) {
  }
  solved.states = solver.states();
  solved.is_whole = solver.is_surveyed();
  return solved;
}

}  // namespace rephrased
