// All that is drawn flat over the scene, and what the pointer is over in it.
#pragma once

#include "ui/captions.hpp"
#include "ui/floor_notes.hpp"
#include "ui/prompt_bar.hpp"
#include "ui/tablet_view.hpp"

namespace rephrased {

class Interface {
public:
  void enter_level() { captions_ = {}; }
  // Call after each tick.
  void observe(const Game& game);
  // Fills the frame's canvas, once the scene has filled the rest.
  void compose(const Game& game, const Labels& labels, Typesetter& typesetter, Pixels screen, Frame& frame);
  // In the picture last composed. The draw floor is the scene's to find.
  raw::Pointer pointer_at(const Game& game, Vec2 point, Vec2 canvas) const;

  TabletView tablet;

private:
  Captions captions_;
  PromptBar prompts_;
  FloorNotes floor_notes_;
  Ramp curtain_raised_;
  std::vector<Box> items_;
};

}  // namespace rephrased
