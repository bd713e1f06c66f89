#include "ui/drawing/glyph_sheet.hpp"

#include <algorithm>

#include "base/integers.hpp"
#include "glyph/stroke_order.hpp"

namespace rephrased {
namespace {

constexpr int sheet_columns = 8;
constexpr int tile_pixels = 220;

void draw_tile(const Page& page, WordId word, Vec2 middle, float tile) {
  const float radius = tile * 0.28F;
  const Vec2 centre = middle + Vec2{0, tile * 0.13F};
  page.glyph(word, Board::floor, centre, radius);
  int number = 0;
  for (const Ride ride : order_strokes(page.content.words.floor.of(word), Socket::centre)) {
    const Vec2 at = centre + point_along(ride.stroke, ride.from, 0.5F) * radius;
    page.sketch.dot(at, tile * 0.042F, {paper});
    page.write(fmt::to_string(++number), at, plain(tile * 0.062F, dusk));
  }
  const std::string& name = page.content.words.name_of(word);
  const Type type = carved(tile * 0.078F);
  const Vec2 caption = middle + Vec2{-page.width(name, type) / 2, -tile * 0.32F};
  page.write(name, caption + Vec2{tile * 0.12F, 0}, type, 0);
  page.glyph(word, Board::tablet, caption - Vec2{tile * 0.03F, 0}, tile * 0.1F);
}

}  // namespace

Pixels glyph_sheet_size(const Content& content) {
  return {sheet_columns * tile_pixels,
          ceil_div(static_cast<int>(content.words.lexicon.size()), sheet_columns) * tile_pixels};
}

Frame compose_glyph_sheet(const Content& content, Typesetter& typesetter) {
  Frame frame;
  const Page page(content, typesetter, frame.canvas, canvas_size(glyph_sheet_size(content)));
  page.sketch.wash({}, page.size, dusk, dusk);

  std::vector<WordId> words = content.words.lexicon.ids();
  std::stable_partition(words.begin(), words.end(),
                        [&content](WordId word) { return content.words.lexicon.is_noun(word); });
  const float tile = page.size.x / sheet_columns;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::size_t row = i / sheet_columns;
    const Vec2 place{static_cast<float>(i % sheet_columns) + 0.5F, -static_cast<float>(row) - 0.5F};
    draw_tile(page, words[i], Vec2{0, page.size.y} + place * tile, tile);
  }
  frame.atlas = typesetter.atlas();
  return frame;
}

}  // namespace rephrased
