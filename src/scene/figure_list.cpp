// Every figure of a scene.
#include "scene/camera/zone_view.hpp"
#include "scene/drawing/orbital_figure.hpp"
#include "scene/effects/hint_figure.hpp"
#include "scene/effects/naming_figure.hpp"
#include "scene/effects/rain_figure.hpp"
#include "scene/effects/rewind_figure.hpp"
#include "scene/effects/tableau_figure.hpp"
#include "scene/effects/title_stone.hpp"
#include "scene/effects/wave_figure.hpp"
#include "scene/effects/way_figure.hpp"
#include "scene/furniture/altar_figures.hpp"
#include "scene/furniture/device_figures.hpp"
#include "scene/furniture/doorway_figures.hpp"
#include "scene/furniture/fixture_figures.hpp"
#include "scene/furniture/gate_figures.hpp"
#include "scene/furniture/landmarks.hpp"
#include "scene/furniture/law_figures.hpp"
#include "scene/ground/grass_figure.hpp"
#include "scene/ground/ground_figure.hpp"
#include "scene/ground/hanging_figure.hpp"
#include "scene/ground/scenery_figure.hpp"
#include "scene/region/horizon_figure.hpp"
#include "scene/region/lore_figures.hpp"
#include "scene/shared_scene.hpp"
#include "scene/things/thing_figures.hpp"
#include "scene/things/time_figure.hpp"

namespace rephrased {
namespace {

// For what the figures share, which has been moved already.
class DrawCallback final : public SceneFigure {
public:
  explicit DrawCallback(std::function<void(const Painter&)> draw) : draw_(std::move(draw)) {}
  void draw(const Painter& painter) const override { draw_(painter); }

private:
  std::function<void(const Painter&)> draw_;
};

// For what has no place in a region that is only seen from the next.
class WithSol final : public SceneFigure {
public:
  explicit WithSol(std::unique_ptr<SceneFigure> figure) : figure_(std::move(figure)) {}
  void observe(const VisitView& visit, SharedScene& scene) override {
    if (!visit.is_beside()) figure_->observe(visit, scene);
  }
  void draw(const Painter& painter) const override {
    if (!painter.visit.is_beside()) figure_->draw(painter);
  }

private:
  std::unique_ptr<SceneFigure> figure_;
};

class AmbientParticles final : public SceneFigure {
  void observe(const VisitView& visit, SharedScene& scene) override {
    scene.particles.trickle(visit.place().air, {scene.camera.shot(1).focus - skyward, 4});
  }
};

template <class Kind, class... Arguments>
Kind& add(SceneFigures& figures, Arguments&&... arguments) {
  return static_cast<Kind&>(
      *figures.emplace_back(std::make_unique<Kind>(std::forward<Arguments>(arguments)...)));
}

template <class Kind, class... Arguments>
void add_with_sol(SceneFigures& figures, Arguments&&... arguments) {
  add<WithSol>(figures, std::make_unique<Kind>(std::forward<Arguments>(arguments)...));
}

}  // namespace

SceneFigures make_figures(const VisitView& visit, SharedScene& scene) {
  SceneFigures all;
  const Diorama& diorama = scene.meshes->diorama;
  add<GroundFigure>(all, visit, diorama);
  add_with_sol<HorizonFigure>(all, visit, scene.models);
  add<SceneryFigure>(all, visit, diorama, scene.models);
  add_with_sol<DrawCallback>(all, [&scene](const Painter& painter) {
    scene.sol.draw(painter,
                   painter.frame.floor.presence > 0 ? painter.frame.front.solids : painter.frame.hero);
  });
  scene.things = &add<ThingFigures>(all, visit);
  add_with_sol<TimeFigure>(all);
  // Links keep clear of what stands on the ground, or they would seem to lead to it.
  std::set<Cell> inlaid;
  for (const Birth& birth : visit.rules().level.things) inlaid.insert(birth.thing.cell);
  add<GateFigures>(all, visit, inlaid);
  add<DeviceFigures>(all, visit, inlaid);
  add<GrassFigure>(all, visit, inlaid, diorama.lamplight);
  add<HangingFigure>(all, visit);
  add<AltarFigures>(all).observe(visit, scene);  // These two have nothing to draw until they have.
  add<FixtureFigures>(all).observe(visit, scene);
  add_with_sol<LawFigures>(all);
  add<Landmarks>(all, visit);
  add<DoorwayFigures>(all, visit, *scene.meshes);
  add<LoreFigures>(all, visit);
  add_with_sol<NamingFigure>(all);
  add_with_sol<RainFigure>(all);
  add_with_sol<TitleStone>(all);
  add_with_sol<HintFigure>(all);
  add_with_sol<WayFigure>(all);
  add<DrawCallback>(
      all, [&scene](const Painter& painter) { scene.particles.draw(painter, painter.frame.level.glows); });
  add<WaveFigure>(all, visit);
  add_with_sol<AmbientParticles>(all);
  add_with_sol<RewindFigure>(all);
  add_with_sol<TableauFigure>(all);
  add_with_sol<DrawCallback>(all, [&scene](const Painter& painter) { scene.floor.draw(painter); });
  add_with_sol<OrbitalFigure>(all, scene.sol);
  add_with_sol<DrawCallback>(all, [&scene](const Painter& painter) {
    if (painter.visit.settings().zone_view) draw_zone_view(painter, scene.camera);
  });
  return all;
}

}  // namespace rephrased
