#include "base/text.hpp"
#include "support/mod.hpp"

namespace rephrased {
namespace {

TEST(LuaVerb, ItReadsItsObjectNoun) {
  const Mod mod(R"(function applied(thing)
  if thing.object == "TREE" then return thing:mark("dirty") end
  return "unfit"
end)");
  for (const std::string object : {"TREE", "DOOR"}) {
    const TestGame s =
        mod.game_with(fmt::format("thing = [{{id = 'rock', noun = 'ROCK', at = [5, 3]}}]\naltar = [{{at = "
                                  "[1, 1], slots = [['ROCK', 'QUAKE', '{}']]}}]",
                                  object));
    EXPECT_EQ(s.thing("rock").is(Status::dirty), object == "TREE");
  }
}

}  // namespace
}  // namespace rephrased
