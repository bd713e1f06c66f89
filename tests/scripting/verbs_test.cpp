// Verbs as a modder writes them.

#include "support/mod.hpp"
#include "support/scratch.hpp"

namespace rephrased {
namespace {

TEST(LuaVerb, ABeatHookMovesItsThingAndRemembersInTheWorld) {
  const Mod mod(R"(function applied(thing) return thing:lend("steered") end
    function beat(thing)
      if thing.memory == 2 then return end
      thing:remember(thing.memory + 1)
      thing:step(thing.facing)
    end)");
  TestGame s = mod.game_with("thing = [{id = 'rock', noun = 'ROCK', at = [1, 1], facing = 'east'}]");
  EXPECT_EQ(s.play("say ROCK QUAKE").thing("rock").cell, (Cell{3, 1}));
  EXPECT_EQ(s.play("rewind").thing("rock").cell, (Cell{1, 1}));
  EXPECT_EQ(s.play("say ROCK QUAKE").thing("rock").cell, (Cell{3, 1}));
}

TEST(LuaVerb, ItsChangesAreTakenBackAndItsRemovedHookRuns) {
  const Mod mod("function applied(thing) return thing:grow(1) end function removed(thing) thing:turn(1) end");
  TestGame s = mod.game_with("thing = [{id = 'rock', noun = 'ROCK', at = [1, 1], facing = 'east'}]");
  EXPECT_EQ(s.play("say ROCK QUAKE").thing("rock").size, Size::large);
  EXPECT_EQ(s.play("say DOOR OPEN").thing("rock").size, Size::normal);
  EXPECT_EQ(s.thing("rock").facing, Facing::south);
}

TEST(LuaVerb, SignalsReachWhatTouchesAndHeatIgnites) {
  const Mod mod(R"(function applied(thing) end
    function beat(thing) if thing.x == 1 then thing:broadcast("ring") thing:broadcast("heat") end end
    function heard(thing, signal) if signal == "ring" then thing:mark("dirty") end end)");
  TestGame s = mod.game_with(
      "thing = [{noun = 'ROCK', at = [1, 1]}, {id = 'near', noun = 'ROCK', at = [2, 1]},"
      "{id = 'far', noun = 'ROCK', at = [3, 1]}, {id = 'tree', noun = 'TREE', at = [1, 2]}]");
  s.play("say ROCK QUAKE");
  EXPECT_TRUE(s.thing("near").is(Status::dirty));
  EXPECT_FALSE(s.thing("far").is(Status::dirty));
  EXPECT_TRUE(s.thing("tree").gone);
}

TEST(LuaVerb, AtLeastEightShippedVerbsAreScripts) {
  EXPECT_GE(shipped().scripts->scripts().size(), 8);
}

// Saves each code block of the guide under the name that the line before it ends with.
void save_examples(const std::string& guide, Scratch& folder) {
  constexpr std::string_view lead = "`:\n\n```";
  for (auto at = guide.find(lead); at != std::string::npos; at = guide.find(lead, at + 1)) {
    const auto name = guide.rfind('`', at - 1) + 1;
    const auto code = guide.find('\n', at + lead.size()) + 1;
    folder.write(guide.substr(name, at - name), guide.substr(code, guide.find("```", code) - code));
  }
}

TEST(LuaVerb, TheGuidesExampleWorks) {
  Scratch folder;
  const std::string guide = text_of(project_folder() / "docs" / "modding.md");
  save_examples(guide, folder);
  const std::string mod = folder.path("yard");
  std::filesystem::remove_all(mod);
  ASSERT_EQ(run_with({"new-words", folder.path("words.txt"), mod}).errors, "");
  save_examples(guide, folder);
  for (const auto& [file, from, to] : {std::tuple("yard/words/urn.toml", "\"rock\"", "\"urn\""),
                                       {"yard/words/topple.toml", "holding", "marking"}}) {
    std::string record = text_of(to_path(folder.path(file)));
    folder.write(file, record.replace(record.find(from), std::string_view(from).size(), to));
  }
  const Outcome checked = run_with({"check", mod});
  EXPECT_EQ(checked.errors + checked.out, "1 level is valid\n");
  EXPECT_THAT(run_with({"run", "the-yard"}).errors, HasSubstr("the-yard"));
}

}  // namespace
}  // namespace rephrased
