// The search's shortcuts lose no edge and invent none.
#include <set>

#include "base/hash.hpp"
#include "content/mods/source.hpp"
#include "solver/graph/expansion.hpp"
#include "support/scratch.hpp"
#include "support/trials.hpp"

namespace rephrased {
namespace {

// All of a state but who is awake in it, which differs by what stirred next to Sol.
std::uint64_t outline_of(Graph& graph, Id id) {
  if (id == winning_state) return 0;
  const State state = graph[id];
  Trials trials(graph, state, Method::quick);
  World world = trials.restore(state.anchor).world;
  const bool is_in_motion = world.things.any_awake();
  world.things.wake_all();
  return Hash().add(hash_of(world), is_in_motion, state.stones, state.woken, state.shores).value();
}

using EdgeFacts = std::set<std::tuple<Edge::Kind, Id, std::uint64_t, bool, bool>>;

EdgeFacts facts_of(Graph& graph, std::span<const Edge> edges) {
  EdgeFacts facts;
  for (const Edge& edge : edges)
    facts.emplace(Edge::Kind{edge.kind}, Id{edge.detail}, outline_of(graph, edge.to), bool{edge.is_chancy},
                  bool{edge.is_telling});
  return facts;
}

// Returns how many edges it compared.
std::size_t expect_no_loss(const Rules& rules, Id most_states) {
  Graph graph(rules, {});
  graph.state_of(begin(rules));
  std::size_t edges = 0;
  for (Id state = winning_state + 1; state < graph.size() && state < most_states; ++state) {
    const EdgeFacts quick = facts_of(graph, graph.edges_of(state));
    const EdgeFacts thorough = facts_of(graph, Expansion(graph, state, Method::thorough).edges());
    EXPECT_EQ(quick, thorough) << "state " << state;
    if (quick != thorough) break;
    edges += quick.size();
  }
  return edges;
}

TEST(Shortcuts, FindWhatEveryTrialFindsInTheCampaign) {
  for (const SharedLevel& level : shipped().campaign.all()) {
    SCOPED_TRACE(level->file);
    EXPECT_GT(expect_no_loss(*rules_for(shipped(), level->level), 700), 0);
  }
}

TEST(Shortcuts, FindWhatEveryTrialFindsWhereAModsVerbWaitsForSol) {
  Faults faults;
  const auto content = ContentSource{{shipped().folder}, project_folder() / "examples"}.load(faults);
  ASSERT_THAT(faults, IsEmpty());
  ASSERT_THAT(content->mod_levels(), testing::Not(IsEmpty()));
  for (const SharedLevel& level : content->mod_levels()) {
    SCOPED_TRACE(level->file);
    EXPECT_GT(expect_no_loss(*rules_for(*content, level->level), 700), 0);
  }
}

TEST(Shortcuts, FindWhatEveryTrialFindsInRandomLevels) {
  std::size_t edges = 0;
  for (int seed = 0; seed < sample_size(); ++seed) {
    SCOPED_TRACE(seed);
    edges += expect_no_loss(*rules_for(shipped(), random_puzzle_level(seed)->level), 300);
  }
  EXPECT_GT(edges, 100 * sample_size());
}

}  // namespace
}  // namespace rephrased
