#include "glyph/tablet.hpp"

#include <algorithm>
#include <utility>

namespace rephrased {

using Kind = TabletEvent::Kind;

std::string tablet_payload(std::string_view word, const Strokes& strokes) {
  return fmt::format("# {}\n{}", word, pattern_payload(Board::tablet, strokes));
}

Tablet::Tablet(const Patterns& patterns, const TabletGeometry& geometry, std::string authored)
    : patterns_(&patterns),
      geometry_(geometry),
      authored_(std::move(authored)),
      layout_(lay_out_tablet(geometry, authoring())) {}

void Tablet::move(Facing direction) {
  const StrokeId next = tablet_neighbour(highlighted_, direction);
  if (std::exchange(highlighted_, next) != next) events_.push_back({Kind::highlighted, next});
}

void Tablet::toggle(StrokeId stroke) {
  active_.flip(stroke);
  events_.push_back({Kind::changed, stroke});
  const std::optional<WordId> word = patterns_->match(active_);
  if (!word || authoring()) return;
  active_.reset();
  events_.push_back({Kind::matched, stroke, *word});
}

void Tablet::confirm() {
  ++confirm_requests_;
  if (active_.any() && !patterns_->match(active_)) events_.push_back({Kind::invalid_confirm});
}

bool Tablet::copy() {
  if (!authoring() || active_.none()) return false;
  events_.push_back({.kind = Kind::copied, .payload = tablet_payload(authored_, active_)});
  return true;
}

StrokeId Tablet::stroke_at(Vec2 point) const {
  StrokeId nearest = no_stroke;
  float least = geometry_.hit_tolerance;
  for (StrokeId id = 0; id < tablet_stroke_count; ++id) {
    const Vec2 from = layout_.board.at(tablet_stroke(id).from);
    const Vec2 span = layout_.board.at(tablet_stroke(id).to) - from;
    if (tablet_stroke(id).is_circle()) {
      if (length(point - from) <= geometry_.node_radius) return id;  // Circles lie over the lines' ends.
      continue;
    }
    const float distance =
        length(point - from - span * std::clamp(dot(point - from, span) / dot(span, span), 0.0F, 1.0F));
    if (distance > least) continue;
    nearest = id;
    least = distance;
  }
  return nearest;
}

Tablet::Press Tablet::press(Vec2 point) {
  if (!authoring()) return Press::ignored;
  if (layout_.confirm && layout_.confirm->holds(point)) {
    confirm();
    return Press::confirm_handled;
  }
  if (layout_.copy && layout_.copy->holds(point)) copy();
  const StrokeId stroke = stroke_at(point);
  if (stroke == no_stroke) return Press::ignored;
  highlighted_ = stroke;
  toggle(stroke);
  return Press::stroke_toggled;
}

std::vector<TabletEvent> Tablet::take_events() {
  return std::exchange(events_, {});
}

}  // namespace rephrased
