// Scenery that moves, that a win brings or takes away, or that plays a verb for the eye.
#pragma once

#include "mesh/diorama.hpp"
#include "scene/figure.hpp"

namespace rephrased {

class SceneryFigure final : public SceneFigure {
public:
  // The diorama must outlive this.
  SceneryFigure(const VisitView& visit, const Diorama& diorama, const ModelKit& models);

  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  struct Prop {
    const Diorama::Loose* loose = nullptr;
    const Model* model = nullptr;
    WordId noun = WordId::none;
    Sphere bounds;
    Colour lamplight;
    bool is_there = true;
    Spring<float> presence;
    WordId verb = WordId::none;  // That it is playing.
    int played = 0;              // Ticks; negative until the wave comes.
  };

  void hear(const VisitView& visit, SharedScene& scene);
  void show_mend(const VisitView& visit, SharedScene& scene);
  static void draw_prop(const Painter& painter, const Prop& prop);

  std::vector<Prop> props_;
  std::optional<Sphere> mended_;  // The largest thing that his last win has brought.
  bool is_showing_mend_ = false;
  int age_ = 0;
};

}  // namespace rephrased
