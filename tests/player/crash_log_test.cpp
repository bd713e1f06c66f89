#include "platform/crash_log.hpp"

#include <csignal>

#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

TEST(CrashLog, ACrashLeavesItsCauseItsPlaceAndItsCallsAndIsToldOfOnce) {
  const std::function<void()> bad_access = [] { std::raise(SIGSEGV); };
  const std::function<void()> exception = [] {
    try {
      throw std::logic_error("no such stone");
    } catch (const std::logic_error&) {
      std::terminate();
    }
  };
  for (const auto& [crash, cause] :
       {std::pair(bad_access, "bad memory access"), {exception, "no such stone"}}) {
    const Scratch home;
    const auto play = [&home, &end = crash] {
      const CrashLog log(home.folder());
      CrashLog::note("grist");
      end();
    };
    EXPECT_DEATH(play(), "");
    EXPECT_THAT(text_of(home.folder() / "crash.log"),
                testing::AllOf(HasSubstr(cause), HasSubstr("Place: grist\nCalls:\n"), HasSubstr("0x")));
    EXPECT_TRUE(CrashLog(home.folder()).take_news());
    EXPECT_FALSE(CrashLog(home.folder()).take_news());
  }
}

}  // namespace
}  // namespace rephrased
