// Words for what is heard, with an arrow to the side that it comes from. A sound has one if the text has a
// key for it.
#pragma once

#include "frame/sound.hpp"
#include "game/visit/visit_view.hpp"
#include "ui/page.hpp"

namespace rephrased {

class SoundCaptions {
public:
  void hear(const VisitView& visit, std::span<const Cue> cues, const Soundscape& scape);
  void draw(const Page& page) const;

private:
  struct Line {
    std::string text;
    int side = 0;
    int age = 0;
  };

  void add(const Texts& texts, std::string sound, std::optional<glm::vec3> at, const Soundscape& scape);

  std::vector<Line> lines_;
  std::vector<std::string> droning_;
};

}  // namespace rephrased
