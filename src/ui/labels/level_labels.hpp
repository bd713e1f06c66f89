// All that is written in the level itself: names, definitions, and the prompts for what is in reach.
#pragma once

#include "frame/easing.hpp"
#include "frame/frame.hpp"
#include "game/visit/visit_view.hpp"
#include "ui/key_caps.hpp"
#include "ui/labels/label_layout.hpp"

namespace rephrased {

class LevelLabels {
public:
  void observe(const VisitView& visit);
  // They keep above `foot`.
  void draw(const Page& page, const VisitView& visit, const Labels& labels, const Frame& frame, float foot);

private:
  struct NearPrompt {
    std::vector<Button> caps;
    std::string text;
    bool urged = false;
    glm::vec3 about{};
  };

  void draw_label(const Page& page, const VisitView& visit, const View& view, const Label& label,
                  const std::string& key);
  void draw_law(const Page& page, const View& view, const LawTag& law, std::map<std::string, int>& seen);
  void draw_prompt(const Page& page, const Labels& labels, const View& view, const NearPrompt& prompt);

  std::vector<NearPrompt> prompts_;  // The last that there were, so that they can fade.
  Ramp prompts_shown_;
  LabelLayout layout_;
};

}  // namespace rephrased
