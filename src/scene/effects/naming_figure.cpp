#include "scene/effects/naming_figure.hpp"

#include "game/drawing/tune.hpp"
#include "scene/shared_scene.hpp"
#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

constexpr int naming_ticks = to_ticks(5.5);
constexpr int named_at = to_ticks(0.9);

glm::vec3 place_of_change(const VisitView& visit) {
  for (const Event& event : visit.events()) {
    const auto* affected = std::get_if<event::Affected>(&event);
    if (affected == nullptr || affected->thing >= visit.rules().sol) continue;
    const Thing& thing = visit.world().things[affected->thing];
    if (steps_between(thing.cell, visit.world().sol.at.cell()) < 9)
      return middle_of(thing.cell, static_cast<float>(top_of(thing)));
  }
  return to_metres(visit.world().sol.at) + skyward * 1.3F;
}

}  // namespace

void NamingFigure::observe(const VisitView& visit, SharedScene& scene) {
  const auto count =
      static_cast<float>(std::ranges::count(visit.notices(), Notice::Kind::word_understood, &Notice::kind));
  float turn = 0;
  for (const Notice& notice : visit.notices()) {
    if (notice.kind != Notice::Kind::word_understood || visit.settings().plain_names) continue;
    namings_.push_back({notice.word, place_of_change(visit), 2 * turn - (count - 1),
                        -to_ticks(seconds_between_namings * (turn + 0.5F))});
    ++turn;
  }
  for (Naming& naming : namings_) {
    if (++naming.age == named_at)
      scene.particles.play("sparkle", {naming.at + skyward, 0.5F}, colour_of(visit.content(), naming.word));
  }
  std::erase_if(namings_, [](const Naming& naming) { return naming.age > naming_ticks; });
}

void NamingFigure::draw(const Painter& painter) const {
  if (!painter.visit.in<WalkMode>() || painter.visit.memory_showing()) return;
  for (const Naming& naming : namings_) {
    const float age = static_cast<float>(naming.age) + painter.blend;
    const float risen = ease_out(age / named_at);
    const float size = swell(age, 0, 20, naming_ticks, 25);
    const glm::vec3 at = naming.at + skyward * (0.3F + 0.8F * risen + painter.bob(naming.aside)) +
                         painter.frame.view.right * (0.8F * naming.aside * risen);
    const float burst = clamp01((age - named_at) / 35);
    painter.facing_camera(painter.frame.overlay, at)
        .ring({}, 0.6F + 1.2F * ease_out(burst), 0.12F,
              light(colour_of(painter.content(), naming.word), burst > 0 ? 1 - burst : 0));
    painter.rune(painter.frame.front, naming.word, at, {1.1F * size, 1.1F});
    painter.frame.bodies.push_back({at, 0.55F * size});
    painter.label(naming.word, {at, 0.6F}, size * smooth((age - named_at) / 20));
  }
}

}  // namespace rephrased
