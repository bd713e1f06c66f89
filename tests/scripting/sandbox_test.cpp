// A script that misbehaves is stopped with its file and line, and the game goes on.

#include "support/mod.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

// Why QUAKE was stopped, with `body` on the second line of its hook. Empty if it was not.
std::string stop_of(std::string_view body) {
  const Mod mod(fmt::format("function applied(thing)\n{}\nend\n", body));
  TestGame s = mod.game_with("thing = [{id = 'rock', noun = 'ROCK', at = [3, 1]}]");
  s.play("say ROCK QUAKE; say ROCK FLOAT");
  EXPECT_EQ(s.thing("rock").height, 3) << "the game goes on";
  if (s.world().failures.empty()) return "";
  const Fault& fault = s.world().failures.front().fault;
  EXPECT_THAT(fault.file, testing::EndsWith("quake.lua"));
  EXPECT_EQ(fault.line, 2) << fault.cause;
  EXPECT_THAT(s.shrugs(), ElementsAre(Shrug::faulty));
  return fault.cause;
}

TEST(Sandbox, ALoopIsStopped) {
  EXPECT_THAT(stop_of("while true do end"), HasSubstr("instructions"));
}

TEST(Sandbox, EndlessRecursionIsStopped) {
  EXPECT_THAT(stop_of("local function f() return 1 + f() end f()"), HasSubstr("limit"));
}

TEST(Sandbox, ALoopCannotHideUnderPcallOrInACoroutine) {
  EXPECT_THAT(stop_of("while true do pcall(function() while true do end end) end"), HasSubstr("'pcall'"));
  EXPECT_THAT(stop_of("xpcall(error, function() while true do end end)"), HasSubstr("'xpcall'"));
  EXPECT_THAT(stop_of("coroutine.wrap(function() while true do end end)()"), HasSubstr("'coroutine'"));
}

TEST(Sandbox, ThereIsNoWayToSetAFinalizer) {
  EXPECT_THAT(stop_of("setmetatable({}, {__gc = function() while true do end end})"),
              HasSubstr("'setmetatable'"));
  EXPECT_THAT(stop_of("getmetatable(thing).__gc = 1"), HasSubstr("'getmetatable'"));
}

TEST(Sandbox, PatternsAndOtherUncountedLoopsAreOutOfReach) {
  EXPECT_THAT(stop_of("string.find('aaaaaaaaaaaaaaaaaaaaaaaa', 'a*a*a*a*a*a*a*b')"), HasSubstr("'string'"));
  EXPECT_THAT(stop_of("string.rep('x', 1 << 40)"), HasSubstr("'string'"));
  EXPECT_THAT(stop_of("table.move({}, 1, 1 << 50, 2)"), HasSubstr("'table'"));
}

TEST(Sandbox, StringsHaveNoMethods) {
  EXPECT_THAT(stop_of("local s = thing.noun:rep(1 << 40)"), HasSubstr("attempt to index a string"));
}

TEST(Sandbox, FilesTheSystemTheClockAndChanceAreOutOfReach) {
  for (const char* name :
       {"io", "os", "require", "dofile", "loadfile", "load", "debug", "package", "collectgarbage", "print",
        "_G", "pairs", "next", "tostring", "rawset", "math.random"})
    EXPECT_EQ(stop_of(fmt::format("assert({} == nil)", name)), "") << name;
  EXPECT_THAT(stop_of("assert(ipairs == nil)"), HasSubstr("assertion failed"));
}

TEST(Sandbox, MemoryIsCapped) {
  EXPECT_THAT(stop_of("local s = 'x' while true do s = s .. s end"), HasSubstr("KiB of memory"));
  EXPECT_THAT(stop_of("local t = {} for i = 1, 1e9 do t[i] = {i, i, i, i} end"), HasSubstr("KiB of memory"));
  EXPECT_THAT(stop_of("for i = 1, 1000 do thing:mark('wet', i % 2 == 0) end"), HasSubstr("limit of 200"));
}

TEST(Sandbox, AMistakeIsNamed) {
  EXPECT_THAT(stop_of("thing:mark('frozn')"), HasSubstr("did you mean \"frozen\""));
  EXPECT_THAT(stop_of("thing:step('east')"), HasSubstr("only in beat and heard"));
  EXPECT_THAT(stop_of("error({})"), HasSubstr("not text"));
  EXPECT_THAT(stop_of("math.abs = nil"), HasSubstr("cannot be changed"));
}

TEST(Sandbox, NoStateOutlivesACall) {
  const Mod mod(
      "local upvalue = 0\nfunction applied(thing)\n upvalue = upvalue + 1\n calls = (calls or 0) + 1\n"
      " assert(upvalue == 1 and calls == 1)\n ipairs = nil\n return thing:turn(1)\nend\nassert(ipairs)\n");
  TestGame s = mod.game_with("thing = [{id = 'rock', noun = 'ROCK', at = [3, 1], facing = 'north'}]");
  s.play("say ROCK QUAKE; say DOOR OPEN; say ROCK QUAKE");
  EXPECT_THAT(s.world().failures, IsEmpty());
  EXPECT_EQ(s.thing("rock").facing, Facing::south);
}

TEST(Sandbox, AScriptThatCannotLoadIsRefusedWithItsLine) {
  EXPECT_THAT(Mod("\x1bLua\x54").complaint(), HasSubstr("binary chunk"));
  EXPECT_THAT(Mod("\n\nfunction applied(").complaint(), HasSubstr("quake.lua:3: "));
  EXPECT_THAT(Mod("\nwhile true do end").complaint(), HasSubstr("quake.lua:2: it ran past"));
  EXPECT_THAT(Mod("function aplied() end").complaint(), HasSubstr("needs a function applied"));
  EXPECT_THAT(Mod(std::string(70'000, ' ')).complaint(), HasSubstr("64 KiB"));
  EXPECT_EQ(Mod("\xEF\xBB\xBF"
                "function applied()\r\nend\r\n")
                .complaint(),
            "");
}

}  // namespace
}  // namespace rephrased
