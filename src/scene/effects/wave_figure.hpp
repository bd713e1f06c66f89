// The wave as it is seen: a curtain of light that carries its sentence, with colour flooding back behind it.
#pragma once

#include "scene/effects/particles.hpp"
#include "scene/figure.hpp"

namespace rephrased {

class WaveFigure final : public SceneFigure {
public:
  explicit WaveFigure(const VisitView& visit);

  void observe(const VisitView& visit, SharedScene& scene) override;
  void draw(const Painter& painter) const override;

private:
  void launch(const event::WaveBegan& began, float vividness, const World& world);
  void shed_petals(const Terrain& terrain, Particles& particles) const;
  void draw_curtain(const Painter& painter, float radius, float strength) const;
  void draw_orb(const Painter& painter, float radius, float strength) const;

  // Where the crest meets the ground or the sea, at a bearing.
  std::optional<glm::vec3> crest_at(const Terrain& terrain, float bearing, float radius) const;

  float reach_;  // Far enough to be off the screen.
  std::optional<event::WaveBegan> wave_;
  std::vector<WordId> words_;
  Spring<float> radius_;
  Ramp halted_;  // It dims, so as not to outshine what it has halted to show.
  float wanted_radius_ = 0;
  float speed_ = 0;
  int age_ = 0;
  float behind_;   // The vividness that the latest wave leaves.
  float settled_;  // And the one before it.
  Spring<float> outside_;
};

}  // namespace rephrased
