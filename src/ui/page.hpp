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
};

class Page {
public:
  Page(const Content& shown, Typesetter& typesetter, Inking& out, Vec2 canvas)
      : content(shown), size(canvas), sketch(out, {}, {1, 0, 0}, {0, 1, 0}), typesetter_(typesetter) {}

  const Content& content;
  const Vec2 size;
  const Sketch sketch;

  float width(std::string_view text, const Type& type) const { return typesetter_.width(text, type); }
  // `align` is the part of the text that lies left of `at`.
  void write(std::string_view text, Vec2 at, const Type& type, float align = 0.5F) const;
  std::vector<std::string> wrap(std::string_view text, const Type& type, float widest) const;
  // Centred lines, the first at `at`. Returns where the next would go.
  float write_wrapped(std::string_view text, Vec2 at, const Type& type, float widest) const;

  void panel(const Box& box, float opacity) const;
  // Stands on `foot`, but stays on the screen.
  void card(const Card& card, Vec2 foot, float opacity) const;
  void glyph(WordId word, Board board, Vec2 at, float radius, float opacity = 1) const;

private:
  Typesetter& typesetter_;
};

}  // namespace rephrased
