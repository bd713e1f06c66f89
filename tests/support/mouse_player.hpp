// A player who has only a mouse, and sees only the picture.
#pragma once

#include "player/script_screen.hpp"
#include "support/test_game.hpp"

namespace rephrased {

class MousePlayer {
public:
  // `played` must outlive this. Any key or pad button that is pressed from now on fails the test.
  explicit MousePlayer(TestGame& played);

  // Does what the steps of a solution would, by clicks and drags.
  void follow(std::string_view script);
  // The row of a menu, or the item of a list.
  void choose(int item);
  void click_cell(Cell cell);
  void press(Action button);
  // Leaves the floor open, unless the word completes a command.
  void draw(WordId word);

private:
  bool bring_into_sight(const raw::Pointer& wanted);
  void click(const raw::Pointer& wanted, Button button = Button::mouse_left);
  void tap(Button button);
  void come_near(Cell cell);
  void stand_at(Footing footing);
  void say(const std::vector<std::pair<Spoken, Footing>>& words);
  void follow_step(std::string_view line);

  TestGame& s_;
  std::unique_ptr<Typesetter> typesetter_;
  ScriptScreen screen_;
};

}  // namespace rephrased
