#include "scene/things/time_figure.hpp"

#include "base/match.hpp"
#include "scene/shared_scene.hpp"
#include "world/sol/motion.hpp"
#include "world/things/matter.hpp"
#include "world/things/nature.hpp"

namespace rephrased {

void TimeFigure::observe(const VisitView& visit, SharedScene& scene) {
  const glm::vec3 sol = scene.sol_in_level;
  const Thing& time = visit.world().things[visit.rules().time];
  const auto notice = [&](ThingId id) { lingers_ = id == visit.rules().time ? to_ticks(2.5) : lingers_; };
  for (const Event& event : visit.events()) {
    match(
        event, [&](const event::Affected& e) { notice(e.thing); },
        [&](const event::Shrugged& e) { notice(e.thing); }, [](const auto&) {});
  }
  lingers_ = std::max(lingers_ - 1, 0);
  const glm::vec3 shoulder = sol + glm::vec3(-0.7F, 1.5F, -0.7F);
  if (size_.now() < 0.02F) at_ = Spring(shoulder);
  at_.follow(shoulder, 0.1F);
  size_.follow(lingers_ > 0 || !time.effects.empty() ? 1 : 0, 0.2F, 0.7F);
  clock_.track(clock_.now() +
               (is_halted(time) ? 0 : std::exp2(static_cast<float>(haste_of(time))) * seconds_per_tick));
}

void TimeFigure::draw(const Painter& painter) const {
  const float size = size_.at(painter.blend);
  if (size < 0.02F) return;
  const float clock = clock_.at(painter.blend);
  const glm::vec3 at = at_.at(painter.blend);
  painter.model(painter.frame.hero, "hourglass",
                {placed(at, {0, clock * 60, 10 * std::sin(clock * 2)}, glm::vec3(size))});
  painter.facing_camera(painter.frame.level.glows, at - painter.to_eye() * 0.4F)
      .dot({}, size, light(painter.hue(Hue::noun), 0.6F));
}

}  // namespace rephrased
