// All that is drawn flat over the scene, and what the pointer is over in it.
#pragma once

#include "ui/captions.hpp"
#include "ui/drawing/floor_notes.hpp"
#include "ui/drawing/tablet_view.hpp"
#include "ui/labels/level_labels.hpp"
#include "ui/menu_view.hpp"
#include "ui/pointing/sight_card.hpp"
#include "ui/pointing/toolbar.hpp"
#include "ui/prompt_bar.hpp"
#include "ui/sound_captions.hpp"
#include "ui/star_view.hpp"
#include "ui/story/memory_lines.hpp"
#include "ui/story/scorecard.hpp"

namespace rephrased {

// What the game has to say, whatever the visit.
struct Announcements {
  std::optional<Message> message;
  std::string_view trouble;
};

// It lasts for one visit.
class Interface {
public:
  // Sol has walked into the next region, and there is no curtain to raise.
  void go_on();
  // Call after each tick.
  void observe(const VisitView& visit, std::span<const Cue> cues, const Soundscape& scape);
  // Fills the frame's canvas, once the scene has filled the rest.
  void compose(const VisitView& visit, const Announcements& announcements, const Labels& labels,
               Typesetter& typesetter, Pixels screen, Frame& frame);
  // In the picture last composed. The level and the draw floor are the scene's to find.
  raw::Pointer pointer_at(const VisitView& visit, Vec2 point, Vec2 canvas) const;

  // Where a button or an item is in that picture.
  std::optional<Vec2> find(const raw::Pointer& wanted) const;

  TabletView tablet;

private:
  // `large` has the text size that the player has chosen.
  void draw_level(const Page& page, const Page& large, const VisitView& visit, const Labels& labels,
                  const Frame& frame, float foot);

  Captions captions_;
  Scorecard scorecard_;
  MemoryLines memory_;
  SoundCaptions sounds_;
  MenuView menu_;
  StarView stars_;
  PromptBar prompts_;
  LevelLabels level_labels_;
  Toolbar toolbar_;
  SightCard sight_card_;
  FloorNotes floor_notes_;
  Ramp curtain_raised_;
  std::vector<Target> targets_;
};

}  // namespace rephrased
