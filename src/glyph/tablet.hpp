// The tablet's board: strokes are switched on and off, and a pattern matches the moment it is complete.
#pragma once

#include <string>
#include <vector>

#include "glyph/patterns.hpp"
#include "glyph/tablet_graph.hpp"
#include "glyph/tablet_look.hpp"

namespace rephrased {

struct TabletEvent {
  enum class Kind : std::uint8_t { highlighted, changed, matched, invalid_confirm, copied };

  Kind kind = Kind::changed;
  StrokeId stroke = no_stroke;
  WordId word = WordId::none;
  std::string payload;  // Of a copied pattern.
};

// Text to paste into a word's record. The same set always gives the same text.
std::string tablet_payload(std::string_view word, const Strokes& strokes);

class Tablet {
public:
  enum class Press : std::uint8_t { ignored, confirm_handled, stroke_toggled };

  // With an `authored` word's name, nothing matches, the pointer works, and the drawing can be copied.
  Tablet(const Patterns& patterns, const TabletGeometry& geometry, std::string authored = {});

  StrokeId highlighted() const { return highlighted_; }
  const Strokes& active() const { return active_; }
  int confirm_requests() const { return confirm_requests_; }
  bool has_confirm_control() const { return layout_.confirm.has_value(); }
  bool authoring() const { return !authored_.empty(); }
  const std::string& authored() const { return authored_; }
  const TabletLayout& layout() const { return layout_; }

  void move(Facing direction);
  void toggle() { toggle(highlighted_); }
  void confirm();

  // Returns whether there was a pattern to copy.
  bool copy();

  // `point` is measured from the popup's corner.
  Press press(Vec2 point);

  std::vector<TabletEvent> take_events();

private:
  void toggle(StrokeId stroke);
  StrokeId stroke_at(Vec2 point) const;

  const Patterns* patterns_;
  TabletGeometry geometry_;
  std::string authored_;
  TabletLayout layout_;
  StrokeId highlighted_ = 0;
  Strokes active_;
  int confirm_requests_ = 0;
  std::vector<TabletEvent> events_;
};

}  // namespace rephrased
