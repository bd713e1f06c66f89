#include "ui/page.hpp"

#include <algorithm>
#include <utility>

#include "glyph/floor.hpp"
#include "glyph/outline.hpp"

namespace rephrased {

void Page::write(std::string_view text, Vec2 at, const Type& type, float align) const {
  typesetter_.write(sketch, text, at - Vec2{width(text, type) * align, 0}, type);
}

std::vector<std::string> Page::wrap(std::string_view text, const Type& type, float widest) const {
  const auto fill = [&](float limit) {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(text, '\n')) {
      bool starts_line = true;
      for (const std::string_view word : split_words(paragraph)) {
        if (std::exchange(starts_line, false) || width(concat(lines.back(), " ", word), type) > limit) {
          lines.emplace_back(word);
        } else {
          lines.back() += concat(" ", word);
        }
      }
    }
    return lines;
  };
  // As narrow as needs no more lines, so that no word is left alone on the last.
  std::vector<std::string> lines = fill(widest);
  for (int tenths = 9; tenths >= 5 && lines.size() > 1; --tenths) {
    std::vector<std::string> narrower = fill(widest * static_cast<float>(tenths) / 10);
    if (narrower.size() > lines.size()) break;
    lines = std::move(narrower);
  }
  return lines;
}

float Page::write_wrapped(std::string_view text, Vec2 at, const Type& type, float widest) const {
  for (const std::string& line : wrap(text, type, widest)) {
    write(line, at, type);
    at.y -= type.size * leading;
  }
  return at.y;
}

void Page::panel(const Box& box, float opacity) const {
  constexpr Vec2 blur{14, 14};
  sketch.box(box.low - blur - Vec2{0, 4}, box.high + blur - Vec2{0, 4}, 30, mist(dusk, 0.22F * opacity));
  sketch.box(box.low - Vec2{1.5F, 1.5F}, box.high + Vec2{1.5F, 1.5F}, 13.5F, {faded(pewter, 0.3F * opacity)});
  sketch.box(box.low, box.high, 12, {faded(dusk, 0.94F * opacity)});
}

void Page::card(const Card& card, Vec2 foot, float opacity) const {
  constexpr Vec2 padding{16, 9};
  constexpr float edge = 12;
  const Type title = carved(card.body_size * 1.2F, faded(card.title_colour, opacity));
  const Type body = plain(card.body_size, faded(paper, opacity));
  const float title_height = card.title.empty() ? 0 : title.size * leading;
  Vec2 inner{width(card.title, title), title_height};
  for (const std::string& line : wrap(card.body, body, card.widest)) {
    inner = {std::max(inner.x, width(line, body)), inner.y + body.size * leading};
  }
  const Vec2 outer = inner + padding * 2;
  const Vec2 low{std::max(std::min(foot.x - outer.x / 2, size.x - outer.x - edge), edge),
                 std::max(std::min(foot.y, size.y - outer.y - edge), edge)};
  panel({low, low + outer}, opacity);
  const Vec2 top = low + Vec2{outer.x / 2, outer.y - padding.y};
  write(card.title, top - Vec2{0, title_height / 2}, title);
  write_wrapped(card.body, top - Vec2{0, title_height + body.size * leading / 2}, body, card.widest);
}

void Page::glyph(WordId word, Board board, Vec2 at, float radius, float opacity) const {
  const Sketch plate = sketch.at(at, radius);
  const Ink ink{faded(colour_of(content, word), opacity)};
  const Strokes all = board == Board::floor ? strokes_at(0) : Strokes((1ULL << tablet_stroke_count) - 1);
  for (const auto& path : outline_of(board, all))
    plate.path(path, 1.6F / radius, {faded(pewter, 0.16F * opacity)});
  for (const auto& path : outline_of(board, content.words.patterns(board).of(word))) {
    plate.path(path, 0.07F + 1.6F / radius, ink);
  }
}

}  // namespace rephrased
