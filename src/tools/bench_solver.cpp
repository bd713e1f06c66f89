// How fast the solver searches, and in how much memory.
#include <stdexcept>

#include "base/memory.hpp"
#include "solver/solver.hpp"
#include "tools/bench.hpp"

namespace rephrased {

namespace {
// All 23 verbs, five nouns and an altar. The goal is out of reach, so the search never ends early.
constexpr std::string_view maze = R"(format = 1
name = "Bench"
ground = """
111112...
1~~112...
111111..9
112111...
111111...
"""
start = [0, 0]
goal = [8, 2]
drawing = true
thing = [
  {noun = "ROCK", at = [3, 1]},
  {noun = "METAL", at = [1, 3], facing = "east"},
  {noun = "TREE", at = [4, 2], facing = "west"},
  {noun = "DOOR", at = [3, 4], facing = "north"},
  {noun = "STAR", at = [8, 2], height = 10},
]
altar = [{at = [0, 4], slots = [["carved ROCK", ""]]}]
stone = [{word = "STOP", at = [0, 2]}]
)";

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
  Faults faults;
  const SharedLevel level = read_level(maze, "bench.toml", content, faults);
  if (!level) throw std::runtime_error("the solver's benchmark needs the game's own words");
  const std::shared_ptr<const Rules> rules = rules_for(content, level->level);
  const Search small = search_to(*rules, 50'000);
  const Search large = search_to(*rules, 1'000'000);
  figures.emplace_back("solver_states_per_second", large.states / large.seconds);
  figures.emplace_back("solver_expansions_per_second", large.tried / large.seconds);
  figures.emplace_back("solver_bytes_per_state", large.bytes / large.states);
  figures.emplace_back("solver_million_mib", large.bytes / (1 << 20));
  figures.emplace_back("solver_scaling", large.seconds / large.states / (small.seconds / small.states));
}

}  // namespace rephrased
