// Mind Drawing, on the floor or the tablet. The world stands still, unless the tablet has spoken.
#pragma once

#include "game/drawing/mind_drawing.hpp"
#include "game/modes/mode.hpp"

namespace rephrased {

struct Visit;

class DrawingMode {
public:
  static void open(ModeContext& context);

  const MindDrawing& drawing() const { return drawing_; }
  // The word of this visit that waits for its partner, if any.
  WordId first_word() const { return first_word_; }
  // All that closing does, but to the stack.
  void put_away(Visit& visit, Notices& notices) const;

  std::string_view name() const { return drawing_.floor() ? "draw" : "tablet"; }
  Layers layers(const VisitView& visit) const;
  bool shows_cursor(const VisitView& /*visit*/) const {
    return drawing_.floor() || drawing_.tablet()->authoring();
  }
  Prompts prompts(const VisitView& visit) const;
  void tick(ModeContext& context);

private:
  DrawingMode(MindDrawing drawing, Attention before) : drawing_(std::move(drawing)), before_(before) {}

  void close(ModeContext& context) const;
  void pair_up(ModeContext& context, WordId word);

  MindDrawing drawing_;
  Attention before_;
  WordId first_word_ = WordId::none;
};

}  // namespace rephrased
