// A word that is understood: its stone rises over what it has changed, and its name comes up out of it.
#pragma once

#include "scene/figure.hpp"

namespace rephrased {

class NamingFigure final : public SceneFigure {
public:
  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  struct Naming {
    WordId word = WordId::none;
    glm::vec3 at{};
    float aside = 0;
    int age = 0;  // Negative while it waits for its turn.
  };

  std::vector<Naming> namings_;
};

}  // namespace rephrased
