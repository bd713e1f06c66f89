// Words on things: the glyph of the one that Sol stands by, and why a sentence changed nothing.
#pragma once

#include "frame/easing.hpp"
#include "scene/painter.hpp"

namespace rephrased {

class ThingCaptions {
public:
  void observe(const VisitView& visit);
  void draw(const Painter& painter) const;

private:
  struct Complaint {
    ThingId thing = ThingId::none;
    Shrug cause = Shrug::unfit;
    int age = 0;
  };

  void name_what_is_near(const VisitView& visit);

  std::optional<Complaint> complaint_;  // One shrug speaks for the latest wave.
  bool is_obeyed_ = false;              // By some thing, since the last wave began.
  WordId commanded_ = WordId::none;
  WordId named_noun_ = WordId::none;
  Spring<glm::vec3> name_at_;
  Ramp name_shown_;
};

}  // namespace rephrased
