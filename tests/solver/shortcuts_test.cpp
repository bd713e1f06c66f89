// The search's shortcuts lose no edge and invent none.
#include <set>

#include "base/text.hpp"
#include "content/mods/source.hpp"
#include "solver/graph/expansion.hpp"
#include "support/scratch.hpp"
#include "support/trials.hpp"

namespace rephrased {
namespace {

// All of a state but who is awake in it, which differs by what stirred next to Sol.
std::string outline_of(Graph& graph, Id id) {
  if (id == winning_state) return "a win";
  const State state = graph[id];
  Trials trials(graph, state, Method::quick);
  World world = trials.restore(state.anchor).world;
  const bool is_in_motion = world.things.any_awake();
  world.things.wake_all();

  return fmt::format("[{}, {}, {}], moving {}, shores {}, stones {}, woken {}, world {:x}",
                     state.anchor.cell.x, state.anchor.cell.y, state.anchor.height, is_in_motion,
                     state.shores, state.stones, state.woken, hash_of(world));
}

std::set<std::string> facts_of(Graph& graph, std::span<const Edge> edges) {
  std::set<std::string> facts;
  for (const Edge& edge : edges)
    facts.insert(fmt::format("{} {}{}{}: {}", enum_name(Edge::Kind{edge.kind}),
                             edge.kind == Edge::Kind::say ? spell(graph.rules().lexicon, edge.command())
                                                          : fmt::to_string(Id{edge.detail}),
                             edge.is_chancy ? ", chancy" : "", edge.is_telling ? ", telling" : "",
                             outline_of(graph, edge.to)));
  return facts;
}

std::string only_in(const std::set<std::string>& these, const std::set<std::string>& not_those) {
  std::string lines;
  for (const std::string& fact : these) lines += not_those.contains(fact) ? "" : fact + "\n";
  return lines;
}

// Returns how many edges it compared.
std::size_t expect_no_loss(const Rules& rules, Id most_states) {
  Graph graph(rules, {});
  graph.state_of(begin(rules));
  std::size_t edges = 0;
  for (Id state = winning_state + 1; state < graph.size() && state < most_states; ++state) {
    const auto quick = facts_of(graph, graph.edges_of(state));
    const auto thorough = facts_of(graph, Expansion(graph, state, Method::thorough).edges());
    EXPECT_TRUE(quick == thorough) << "from " << outline_of(graph, state) << "\nlost:\n"
                                   << only_in(thorough, quick) << "invented:\n"
                                   << only_in(quick, thorough);
    if (quick != thorough) break;
    edges += quick.size();
  }
  return edges;
}

TEST(Shortcuts, FindWhatEveryTrialFindsInTheCampaign) {
  for (const CampaignLevel& entry : shipped().campaign.levels) {
    SCOPED_TRACE(entry.level->file);
    EXPECT_GT(expect_no_loss(*rules_for(shipped(), entry.level->level), 300), 0);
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

TEST(Shortcuts, FindWhatEveryTrialFindsWhileSolsFloorOfAirIsHeldDown) {
  const SharedLevel level = level_of("111111..9 111111... 111111...",
                                     "goal = [8, 0]\nvoice = ['FLOAT']\nthing = [{noun = 'METAL', at = [4, "
                                     "1]}]\nstone = [{word = 'FLOAT', at = [0, 2]}]\n"
                                     "altar = [{at = [3, 2], slots = [['carved SOL', '']]}]");
  EXPECT_GT(expect_no_loss(*rules_for(shipped(), level->level), 300), 0);
}

// The memos come into their own only where many states are much alike.
TEST(Shortcuts, FindWhatEveryTrialFindsDeepInALargeSearch) {
  const SharedLevel level =
      level_of("11121..9 1~111... 11111...",
               "goal = [7, 0]\nvoice = ['SEEK', 'ROTATE', 'FLOAT', 'SHRINK']\nplate = [{at = [2, 2]}]\ngate "
               "= [{at = [4, 1], links = [[2, 2]]}]\n"
               "thing = [{noun = 'ROCK', at = [2, 0]}, {noun = 'TREE', at = [3, 2], facing = 'west'}]");
  EXPECT_GT(expect_no_loss(*rules_for(shipped(), level->level), 4000), 40'000);
}

TEST(Shortcuts, FindWhatEveryTrialFindsWhereAShrugLeavesAThingNoDryGround) {
  for (const int seed : {82, 324})
    EXPECT_GT(expect_no_loss(*rules_for(shipped(), random_puzzle_level(seed)->level), 300), 0);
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
