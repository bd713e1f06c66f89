// The line at the foot of the screen that says what can be done here.
#pragma once

#include "frame/easing.hpp"
#include "game/modes/prompts.hpp"
#include "game/visit/visit_view.hpp"
#include "ui/key_caps.hpp"

namespace rephrased {

class PromptBar {
public:
  void observe(const VisitView& visit);
  // Returns those that the mouse can press.
  std::vector<Target> draw(const Page& page, const Labels& labels, float seconds) const;

  // What else is drawn keeps above this.
  float top(const Page& page, const Labels& labels) const;

private:
  struct Entry {
    std::vector<Button> caps;
    std::string text;
    bool urged = false;
    std::vector<Action> buttons;  // Side by side.
    bool is_pointed_at = false;
  };

  struct Row {
    std::vector<const Entry*> entries;
    float width = 0;
  };

  static float width_of(const Entry& entry, const Page& page, const Labels& labels);
  std::vector<Row> lay_out(const Page& page, const Labels& labels) const;

  std::vector<Entry> entries_;  // The last that there were, so that they can fade.
  Ramp shown_;
  bool has_buttons_ = false;
  bool is_in_corner_ = false;
};

}  // namespace rephrased
