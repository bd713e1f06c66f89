#include "ui/remarks.hpp"

#include "support/test_game.hpp"

namespace rephrased {
namespace {

std::string last_remark(std::string_view keys, const std::string& steps) {
  TestGame s(meadow, keys);
  Remarks remarks;
  std::string last;
  s.after_tick = [&] {
    remarks.observe(s.game.view());
    if (!remarks.text().empty()) last = remarks.text();
  };
  s.play("option plain_names 1; wait 0.1").play(steps);
  return last;
}

TEST(Remarks, TheySayWhatThePictureAloneCannot) {
  EXPECT_EQ(last_remark("plate = [{at = [2, 0]}]", "walk 2 0"), "Sol is too light to press the plate.");
  EXPECT_EQ(last_remark("", "say DOOR OPEN"), "Nothing here has that name.");
  EXPECT_THAT(
      last_remark(
          "thing = [{noun = 'ROCK', at = [5, 3]}]\nstone = [{word = 'FLOAT', at = [1, 0]}]\n"
          "altar = [{at = [0, 2], slots = [['ROCK', 'SHINE']]}, {at = [2, 0], slots = [['ROCK', '']]}]",
          "take 1 0; put 3 0"),
      HasSubstr("Only one altar can speak of ROCK"));
  EXPECT_EQ(last_remark("thing = [{noun = 'ROCK', at = [5, 3]}]", "say ROCK FLOAT"), "");
}

}  // namespace
}  // namespace rephrased
