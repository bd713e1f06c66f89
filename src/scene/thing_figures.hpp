// Things as they are seen: gliding between cells, swinging open, frosting over, and shrugging.
// A model's pieces are found by name: "whole..." and "broken..." show by status, and "...left" and
// "...right" swing open.
#pragma once

#include "scene/glide.hpp"
#include "scene/particles.hpp"

namespace rephrased {

class ThingFigures {
public:
  explicit ThingFigures(const World& world);

  void observe(const Game& game, Particles& particles);
  void draw(const Easel& easel) const;

private:
  struct Figure {
    Glide height;
    Spring<float> open;
    Spring<float> frost;
    Spring<float> lit;
    Spring<float> flash;
    Spring<float> shake;
  };
  struct Complaint {
    ThingId thing = ThingId::none;
    Shrug cause = Shrug::unfit;
    int age = 0;
  };

  void react(const Game& game, const Event& event, Particles& particles);
  void name_what_is_near(const Game& game);
  glm::vec3 foot_of(const World& world, ThingId id, float blend) const;
  void draw_model(const Easel& easel, ThingId id) const;
  void draw_captions(const Easel& easel) const;

  std::vector<Figure> figures_;
  std::optional<Complaint> complaint_;  // One shrug speaks for the latest wave.
  WordId named_noun_ = WordId::none;    // Of the thing that Sol stands by.
  Spring<glm::vec3> name_at_;
  Ramp name_shown_;
};

}  // namespace rephrased
