// How fast the solver searches, and in how much memory.
#include "solver/solver.hpp"

#include <stdexcept>

#include "base/text.hpp"
#include "bench/memory.hpp"
#include "bench/timing.hpp"

namespace rephrased {

namespace {
// The goal is out of reach, so that no search ends early.
constexpr std::string_view yard = R"(format = 1
name = "Bench"
ground = """
1111121..
1~11111..
1111111.9
1112111..
1111111..
"""
start = [0, 0]
goal = [8, 2]
drawing = true
thing = [
  {noun = "ROCK", at = [3, 1]},
  {noun = "METAL", at = [1, 3], facing = "east"},
  {noun = "TREE", at = [4, 2], facing = "west"},
  {noun = "DOOR", at = [5, 4], facing = "north"},
]
)";
constexpr std::string_view four_bells = R"(voice = ["SEEK", "ROTATE", "FLOAT", "SHRINK"])";

struct Search {
  double seconds = 0;
  double states = 0;
  double tried = 0;
  double bytes = 0;
};

Search search_to(const Rules& rules, std::size_t states) {
  constexpr std::size_t batch = 20;
  const std::size_t before = bytes_in_use();
  Solver solver(rules, {.states = 2 * states});
  solver.survey_from(begin(rules));
  Search search;
  search.seconds = seconds_for([&] {
    while (solver.states() < states) {
      if (!solver.survey(batch)) throw std::runtime_error("the solver's benchmark ran out of states");
      search.tried += batch;
    }
  });
  search.states = static_cast<double>(solver.states());
  search.bytes = static_cast<double>(bytes_in_use() - before);
  return search;
}
}  // namespace

void bench_solver(const Content& content, Figures& figures) {
  const auto rules_with = [&content](std::string_view voice) {
    return rules_for(content, bench_level(fmt::format("{}{}", yard, voice), content)->level);
  };
  const std::shared_ptr<const Rules> rules = rules_with(four_bells);
  const Search small = search_to(*rules, 20'000);
  const Search large = search_to(*rules, 1'000'000);
  // So short a search is at the mercy of the machine's other work.
  Samples wide_rates(7);
  for (double& rate : wide_rates) {
    const Search wide = search_to(*rules_with(""), 100'000);
    rate = wide.states / wide.seconds;
  }
  figures.emplace_back("solver_states_per_second", large.states / large.seconds);
  figures.emplace_back("solver_expansions_per_second", large.tried / large.seconds);
  figures.emplace_back("solver_all_verbs_states_per_second", median_of(wide_rates));
  figures.emplace_back("solver_bytes_per_state", large.bytes / large.states);
  figures.emplace_back("solver_million_mib", large.bytes / (1 << 20));
  figures.emplace_back("solver_scaling", large.seconds / large.tried / (small.seconds / small.tried));
}

}  // namespace rephrased
