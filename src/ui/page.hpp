// What every part of the interface draws with: the canvas, type, and a few shared looks.
#pragma once

#include "content/content.hpp"
#include "ui/typesetter.hpp"

namespace rephrased {

inline constexpr Colour paper = rgb(0xfff6e6);
inline constexpr Colour dusk = rgb(0x22233f);
inline constexpr Colour pewter = rgb(0xb9bedc);

inline constexpr float leading = 1.35F;  // From line to line, as a multiple of the type's size.

inline Type plain(float size, Colour colour = paper) {
  return {Face::text, size, colour};
}
inline Type carved(float size, Colour colour = paper) {
  return {Face::display, size, colour, 0.07F};
}

// A few lines of text on a panel that fits them.
struct Card {
  std::string title;
  std::string body;  // Wrapped, and broken at line ends.
  Colour title_colour = paper;
  float body_size = 18;
  float widest = 340;
  Vec2 padding{16, 9};
};

// Where an item can be clicked. `side` is -1 or 1 on the arrows of its row.
struct Target {
  Box box;
  int item = 0;
  int side = 0;
  Action action = Action::nothing;  // If it is a button, and no item.
};

// Smaller type is raised to this, whose x is nine pixels high on a screen of 800, as the Steam Deck asks.
inline constexpr float smallest_type = 18.2F;

struct Legibility {
  float scale = 1;
  bool has_high_contrast = false;
};

// At a larger scale the page has fewer, larger units.
class Page {
public:
  Page(const Content& shown, Typesetter& typesetter, Inking& out, Vec2 canvas, Legibility legibility = {})
      : content(shown),
        scale(legibility.scale),
        size(canvas * (1 / scale)),
        sketch(out, {}, {scale, 0, 0}, {0, scale, 0}),
        typesetter_(typesetter),
        has_high_contrast_(legibility.has_high_contrast) {}

  const Content& content;
  const float scale;
  const Vec2 size;
  const Sketch sketch;

  Board board = Board::floor;  // Of the glyphs that stand in text for words with no names yet.

  float width(std::string_view text, const Type& type) const;
  // `align` is the part of the text that lies left of `at`.
  void write(std::string_view text, Vec2 at, const Type& type, float align = 0.5F) const;
  std::vector<std::string> wrap(std::string_view text, const Type& type, float widest) const;
  // Centred lines, the first at `at`. Returns where the next would go.
  float write_wrapped(std::string_view text, Vec2 at, const Type& type, float widest) const;

  void panel(const Box& box, float opacity) const;
  void dim(float opacity) const;
  void highlight(const Box& box) const;
  // The plate of something to click.
  void button(const Box& box, bool is_pointed_at, float opacity) const;
  void arrow(Vec2 at, float bearing, Colour colour) const;
  void rule(Vec2 at, float reach, Colour colour) const;

  Vec2 size_of(const Card& card) const;
  // Its text alone.
  void write_card(const Card& card, Vec2 middle, float opacity) const;
  // Stands on `foot`, but stays on the screen.
  void card(const Card& card, Vec2 foot, float opacity) const;
  void glyph(WordId word, Board shape, Vec2 at, float radius, float opacity = 1) const;

private:
  static constexpr float screen_margin = 12;

  Type legible(Type type) const;
  void write_glyph(WordId word, Vec2 middle, float radius, float opacity) const;
  float widest_line(const Card& card) const;

  Typesetter& typesetter_;
  bool has_high_contrast_;
};

}  // namespace rephrased
