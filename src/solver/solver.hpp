// Finds the fewest moves to the goal from any world of one level. docs/solver.md says what a proof covers.
#pragma once

#include <functional>
#include <limits>

#include "solver/guesser.hpp"
#include "solver/path.hpp"
#include "solver/ways.hpp"

namespace rephrased {

struct Query {
  int most_moves = std::numeric_limits<int>::max();
  std::function<bool(WordId)> may_say;  // Any word, if it is not given.
  bool may_inscribe = true;             // Whether he may make or break a law, split or merge.
};

// All that it learns is kept, so later questions about the level cost little.
class Solver {
public:
  Solver(const Rules& rules, Limits limits)
      : is_best_first_(limits.is_best_first), graph_(rules, std::move(limits)) {}

  // `impossible` means that there is none within the query.
  Plan plan(const World& world, const Query& query = {});
  // A player could not carry out this plan's deeds, so no later plan will end them the same way.
  // Returns whether there was anything to rule out.
  bool rule_out(const Plan& plan, bool is_out = true);

  // As guesser.hpp has it; nothing if the budget runs out.
  std::optional<double> guess(const World& world, int moves);

  // As ways.hpp has them. The level must have been surveyed.
  std::optional<std::vector<Way>> ways(const World& world, int most_moves);

  // Searches give `unknown` after that much more work, and can go on once more is allowed.
  void pause_after(Work work) { graph_.budget().pause_after(work); }
  // No more can be allowed.
  bool is_exhausted() const { return graph_.budget().is_exhausted(); }
  Work work() const { return graph_.budget().spent(); }

  void survey_from(const World& start);
  // Explores up to that many more of the states that it has seen. Returns whether it can go on.
  bool survey(std::size_t count);
  bool is_surveyed() const { return surveyed_ == graph_.size(); }

  std::size_t states() const { return graph_.size(); }

private:
  struct Mark {
    std::uint32_t search = 0;  // The rest is good only for that one.
    Id from = 0;
    std::uint32_t edge = 0;
    std::int32_t cost = 0;
  };

  std::optional<std::vector<Hop>> search(Id start, const Query& query, bool takes_chances);

  bool is_best_first_;
  Graph graph_;
  std::deque<Mark> marks_;
  std::uint32_t searches_ = 0;
  bool has_seen_chances_ = false;
  Work visited_ = 0;  // Charged afterwards, or a search that is paused might never get back to where it was.
  Id surveyed_ = winning_state + 1;
};

}  // namespace rephrased
