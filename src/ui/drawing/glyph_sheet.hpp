// One picture of every word: its floor glyph, with the strokes numbered, and its tablet pattern.
#pragma once

#include "ui/page.hpp"

namespace rephrased {

Pixels glyph_sheet_size(const Content& content);
Frame compose_glyph_sheet(const Content& content, Typesetter& typesetter);

}  // namespace rephrased
