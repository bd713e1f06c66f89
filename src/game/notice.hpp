// What happens around the world rather than in it. Pictures and sound read these as they read events.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "glyph/strokes.hpp"
#include "language/word.hpp"

namespace rephrased {

struct Notice {
  enum class Kind : std::uint8_t {
    level_entered,
    level_left,
    rewound,
    hinted,
    refused,  // A press that cannot do its work just now.
    no_way,   // To what was clicked.
    ordered,  // By a click in the level.
    view_turned,
    cursor_moved,
    chosen,
    word_met,
    word_understood,
    lore_found,
    region_crossed,  // On foot, so that the picture goes on.
    orbital_opened,
    drawing_opened,
    drawing_closed,
    stroke_begun,
    stroke_inked,
    stroke_undone,
    pen_slid,
    body_turned,
    recognised,
    rejected,
    pattern_copied,
    star_shown,
    remembered,
    memory_brought,  // To the overworld, from a level that is newly won.
    doorway_found,
    slot_erased,
  };

  Kind kind = Kind::refused;
  WordId word = WordId::none;
  StrokeId stroke = no_stroke;
  Strokes drawing;      // What was recognised, as it was drawn.
  std::string payload;  // What was copied.
  int lore = 0;         // Which of the level's.
};

using Notices = std::vector<Notice>;

inline bool has_notice(const Notices& notices, Notice::Kind kind) {
  return std::ranges::find(notices, kind, &Notice::kind) != notices.end();
}

}  // namespace rephrased
