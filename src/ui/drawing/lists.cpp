#include "ui/drawing/lists.hpp"

#include <algorithm>

#include "base/integers.hpp"
#include "game/lore/names.hpp"

namespace rephrased {

std::vector<Target> draw_picker(const Page& page, const VisitView& visit, const Chooser& picker, float foot) {
  constexpr Vec2 tile{142, 104};
  constexpr float heading = 56;
  constexpr float footing = 62;
  const Content& content = page.content;
  const auto count = static_cast<int>(picker.words().size());

  // As much of the grid as fits, round the chosen one.
  const Cell all{std::min(count, picker.columns()), ceil_div(count, picker.columns())};
  const Cell shown{
      std::clamp(static_cast<int>((page.size.x - 50) / tile.x), 1, all.x),
      std::clamp(static_cast<int>((page.size.y - foot - heading - footing - 8) / tile.y), 1, all.y)};
  const Cell first{std::clamp(picker.index() % picker.columns() - shown.x / 2, 0, all.x - shown.x),
                   std::clamp(picker.index() / picker.columns() - shown.y / 2, 0, all.y - shown.y)};
  const Vec2 grid{tile.x * static_cast<float>(shown.x), tile.y * static_cast<float>(shown.y)};
  const Vec2 middle{page.size.x / 2, (page.size.y + foot) / 2};
  const Vec2 half{std::max(grid.x / 2 + 20, 260.0F), grid.y / 2};

  page.dim(0.6F);
  page.panel({middle - half - Vec2{0, footing}, middle + half + Vec2{0, heading}}, 1.13F);
  page.write(content.texts("picker.title"), middle + Vec2{0, half.y + heading / 2}, carved(24));
  page.write_wrapped(definition_for(visit, picker.word()), middle - Vec2{0, half.y + 20}, plain(18, pewter),
                     2 * half.x - 20);

  std::vector<Target> targets;
  for (int place = 0; place < shown.x * shown.y; ++place) {
    const Cell at{place % shown.x, place / shown.x};
    const int i = (first.y + at.y) * picker.columns() + first.x + at.x;
    if (i >= count) break;
    const WordId word = picker.words()[i];
    const Vec2 low = middle + Vec2{tile.x * static_cast<float>(at.x) - grid.x / 2,
                                   half.y - tile.y * static_cast<float>(at.y + 1)};
    const Box box{low, low + tile};
    targets.push_back({box, i});
    if (i == picker.index()) page.highlight(box);
    page.glyph(word, visit.drawing()->floor() ? Board::floor : Board::tablet, box.at({0.5F, 0.6F}), 29);
    page.write(name_if_any(visit, word), box.at({0.5F, 0.16F}), plain(18));
    if (visit.notebook().is_fluent(word))
      page.sketch.at(box.at({0.88F, 0.86F}), 1, 45).box({-4, -4}, {4, 4}, 1, {paper});
  }
  return targets;
}

}  // namespace rephrased
