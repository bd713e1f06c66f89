#include "ui/page.hpp"

#include <algorithm>
#include <utility>

#include "game/lore/names.hpp"
#include "glyph/floor.hpp"
#include "glyph/outline.hpp"

namespace rephrased {

namespace {

constexpr float glyph_ems = 1.6F;

// Calls `run` with each stretch of letters, and `glyph` with each word that stands between them.
void split_at_glyphs(std::string_view text, std::size_t word_count, auto run, auto glyph) {
  std::size_t from = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const WordId word = word_of_letter(text.substr(at));
    if (word == WordId::none || index_of(word) >= word_count) continue;
    run(text.substr(from, at - from));
    glyph(word);
    from = at + glyph_letter_bytes;
  }
  run(text.substr(from));
}

}  // namespace

float Page::width(std::string_view text, const Type& type) const {
  float sum = 0;
  split_at_glyphs(
      text, content.words.lexicon.size(),
      [&](std::string_view run) { sum += typesetter_.width(run, legible(type)); },
      [&](WordId) { sum += glyph_ems * legible(type).size; });
  return sum;
}

void Page::write(std::string_view text, Vec2 at, const Type& type, float align) const {
  const Type shown = legible(type);
  at.x -= width(text, type) * align;
  split_at_glyphs(
      text, content.words.lexicon.size(),
      [&](std::string_view run) {
        typesetter_.write(sketch, run, at, shown);
        if (run.data() + run.size() != text.data() + text.size()) at.x += typesetter_.width(run, shown);
      },
      [&](WordId word) {
        write_glyph(word, at + Vec2{glyph_ems * shown.size / 2, 0}, shown.size * 0.7F,
                    static_cast<float>(shown.colour.a) / 255);
        at.x += glyph_ems * shown.size;
      });
}

// On the outline of its stone: round for a noun, and pointed for a verb.
void Page::write_glyph(WordId word, Vec2 middle, float radius, float opacity) const {
  constexpr std::array<Vec2, 6> pointed{
      {{0, 1.2F}, {0.98F, 0.55F}, {0.8F, -0.92F}, {-0.8F, -0.92F}, {-0.98F, 0.55F}, {0, 1.2F}}};
  const Ink ink{faded(colour_of(content, word), opacity * 0.55F)};
  const Sketch stone = sketch.at(middle, radius);
  content.words.lexicon.is_verb(word) ? stone.path(pointed, 1.3F / radius, ink)
                                      : stone.ring({}, 1, 1.3F / radius, ink);
  glyph(word, board, middle, radius * 0.7F, opacity);
}

Type Page::legible(Type type) const {
  type.size = std::max(type.size, smallest_type);
  if (!has_high_contrast_) return type;
  const bool is_pale = contrast_ratio(type.colour, dusk) > 3;
  type.colour = blend(type.colour,
                      is_pale ? Colour{255, 255, 255, type.colour.a} : Colour{0, 0, 0, type.colour.a}, 0.55F);
  return type;
}

void Page::dim(float opacity) const {
  sketch.wash({}, size, faded(dusk, opacity), faded(dusk, opacity));
}

// An outline and a mark, so that focus never rests on colour alone.
void Page::highlight(const Box& box) const {
  constexpr Vec2 line{2, 2};
  const Ink amber{content.palette[Hue::verb]};
  sketch.box(box.low, box.high, 10, amber);
  sketch.box(box.low + line, box.high - line, 8, {has_high_contrast_ ? rgb(0) : blend(dusk, pewter, 0.14F)});
  sketch.at(box.at({0, 0.5F}) + Vec2{1, 0}, 1, 45).box({-6, -6}, {6, 6}, 1.5F, amber);
}

void Page::button(const Box& box, bool is_pointed_at, float opacity) const {
  const Vec2 line = Vec2{1, 1} * (is_pointed_at ? 2.0F : 1.2F);
  sketch.box(
      box.low, box.high, 9,
      {faded(is_pointed_at ? content.palette[Hue::verb] : pewter, (is_pointed_at ? 1 : 0.5F) * opacity)});
  sketch.box(
      box.low + line, box.high - line, 8,
      {faded(has_high_contrast_ ? rgb(0) : blend(dusk, pewter, is_pointed_at ? 0.22F : 0.06F), opacity)});
}

void Page::arrow(Vec2 at, float bearing, Colour colour) const {
  for (const float side : {-1.0F, 1.0F})
    sketch.at(at, 1, bearing).line({side * 7, -3.5F}, {0, 3.5F}, 2.6F, {colour});
}

void Page::rule(Vec2 at, float reach, Colour colour) const {
  for (const float side : {-1.0F, 1.0F})
    sketch.line(at + Vec2{side * 14, 0}, at + Vec2{side * reach, 0}, 1.6F, {colour});
  sketch.at(at, 1, 45).box({-3.5F, -3.5F}, {3.5F, 3.5F}, 1, {colour});
}

std::vector<std::string> Page::wrap(std::string_view text, const Type& type, float widest) const {
  const auto fill = [&](float limit) {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : split(text, '\n')) {
      bool starts_line = true;
      for (const std::string_view word : split_words(paragraph)) {
        if (std::exchange(starts_line, false) ||
            width(fmt::format("{} {}", lines.back(), word), type) > limit) {
          lines.emplace_back(word);
        } else {
          lines.back() += fmt::format(" {}", word);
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
  if (has_high_contrast_) {
    sketch.box(box.low - Vec2{2, 2}, box.high + Vec2{2, 2}, 14, {faded(Colour{}, opacity)});
    return sketch.box(box.low, box.high, 12, {faded(rgb(0), opacity)});
  }
  constexpr Vec2 blur{14, 14};
  sketch.box(box.low - blur - Vec2{0, 4}, box.high + blur - Vec2{0, 4}, 30, mist(dusk, 0.22F * opacity));
  sketch.box(box.low - Vec2{1.5F, 1.5F}, box.high + Vec2{1.5F, 1.5F}, 13.5F, {faded(pewter, 0.3F * opacity)});
  sketch.box(box.low, box.high, 12, {faded(dusk, 0.94F * opacity)});
}

float Page::widest_line(const Card& card) const {
  return std::min(card.widest, size.x - 2 * (card.padding.x + screen_margin));
}

Vec2 Page::size_of(const Card& card) const {
  const Type title = carved(card.body_size * 1.2F);
  const Type body = plain(card.body_size);
  Vec2 inner{width(card.title, title), card.title.empty() ? 0 : title.size * leading};
  for (const std::string& line : wrap(card.body, body, widest_line(card)))
    inner = {std::max(inner.x, width(line, body)), inner.y + body.size * leading};
  return inner + card.padding * 2;
}

void Page::write_card(const Card& card, Vec2 middle, float opacity) const {
  const Type title = carved(card.body_size * 1.2F, faded(card.title_colour, opacity));
  const Type body = plain(card.body_size, faded(paper, opacity));
  const float title_height = card.title.empty() ? 0 : title.size * leading;
  const Vec2 top = middle + Vec2{0, size_of(card).y / 2 - card.padding.y};
  write(card.title, top - Vec2{0, title_height / 2}, title);
  write_wrapped(card.body, top - Vec2{0, title_height + body.size * leading / 2}, body, widest_line(card));
}

void Page::card(const Card& card, Vec2 foot, float opacity) const {
  const Vec2 outer = size_of(card);
  const Vec2 low{std::max(std::min(foot.x - outer.x / 2, size.x - outer.x - screen_margin), screen_margin),
                 std::max(std::min(foot.y, size.y - outer.y - screen_margin), screen_margin)};
  panel({low, low + outer}, opacity);
  write_card(card, low + outer * 0.5F, opacity);
}

void Page::glyph(WordId word, Board shape, Vec2 at, float radius, float opacity) const {
  const Sketch plate = sketch.at(at, radius);
  const Ink ink{faded(colour_of(content, word), opacity)};
  const Strokes all = shape == Board::floor ? strokes_at(0) : whole_tablet;
  for (const auto& path : outline_of(shape, all))
    plate.path(path, 1.6F / radius, {faded(pewter, 0.16F * opacity)});
  for (const auto& path : outline_of(shape, content.words.patterns(shape).of(word))) {
    plate.path(path, 0.07F + 1.6F / radius, ink);
  }
}

}  // namespace rephrased
