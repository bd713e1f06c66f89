// The bot's mouse.
#pragma once

#include "bot/bot_input.hpp"
#include "frame/mesh.hpp"

namespace rephrased {

// Its points run from 0 to 1, with y up.
class MouseScreen {
public:
  MouseScreen() = default;
  MouseScreen(const MouseScreen&) = delete;
  MouseScreen& operator=(const MouseScreen&) = delete;
  virtual ~MouseScreen() = default;

  virtual Pixels size() const = 0;
  virtual raw::Pointer pointer_at(Vec2 point) = 0;
  // Nothing if a player could not see it.
  virtual std::optional<Vec2> find(const raw::Pointer& wanted) = 0;
};

// Each takes a tenth of a second. Pixels count from the top left.
void move_mouse(BotInput& input, Vec2 pixel);
// Returns whether it was in sight.
bool move_mouse_over(BotInput& input, const raw::Pointer& wanted);

// The highest top in a cell.
raw::Pointer top_of_cell(const Rules& rules, const World& world, Cell cell);

}  // namespace rephrased
