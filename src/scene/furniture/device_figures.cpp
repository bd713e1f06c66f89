#include "scene/furniture/device_figures.hpp"

#include "world/things/room.hpp"

namespace rephrased {
namespace {

// At its foot, toward the eye: its noun, a pip for each state to come, and the verb that would move it on.
void draw_gauge(const Painter& painter, const Mechanism& device, int state) {
  constexpr float pip_gap = 0.95F;
  const Thing& thing = painter.visit.world().things[device.thing];
  const auto& exits = device.states[state].on_verb;
  const float half = pip_gap * static_cast<float>(device.states.size() - 1) / 2 + 1.25F;
  const Sketch gauge =
      painter.facing_camera(painter.frame.overlay, to_metres(place_of(thing)) + skyward * 0.35F)
          .at({}, 0.19F);
  gauge.line({-half, 0}, {exits.empty() ? half - 1.6F : half, 0}, 2.9F,
             {faded(painter.hue(Hue::slate), 0.85F)});
  painter.glyph(gauge.at({-half, 0}), thing.noun, 0.2F, {painter.hue(Hue::noun)});
  for (int i = 1; i < std::ssize(device.states); ++i) {
    const Vec2 at{-half + 0.78F + pip_gap * static_cast<float>(i), 0};
    gauge.ring(at, 0.28F, 0.12F, {Colour{}});
    if (i <= state) gauge.dot(at, 0.36F, {painter.hue(Hue::verb)});
  }
  if (!exits.empty()) painter.glyph(gauge.at({half, 0}), exits.front().first, 0.2F, {painter.hue(Hue::verb)});
}

// A word that its device has yet to make.
void draw_promise(const Painter& painter, const PlacedWord& placed) {
  const glm::vec3 at = to_metres(placed.place) + skyward * (0.8F + painter.bob(0));
  painter.ghost(placed.word, at);
}

}  // namespace

DeviceFigures::DeviceFigures(const VisitView& visit) {
  const Level& level = visit.rules().level;
  const auto site_of = [&](int device) {
    return place_of(visit.rules().birth_of(level.devices[device].thing).thing);
  };
  for (const auto* words : {&level.runes, &level.pedestals}) {
    for (const PlacedWord& placed : *words) {
      if (placed.device != no_device && placed.cut_in == ThingId::none)
        leads_.push_back({placed.device, Inlay(level.ground, site_of(placed.device), placed.place)});
    }
  }
  for (int i = 0; i < std::ssize(level.devices); ++i) {
    if (const int linked = level.devices[i].linked; linked != no_device)
      leads_.push_back({linked, Inlay(level.ground, site_of(linked), site_of(i))});
  }
}

void DeviceFigures::observe(const VisitView& visit, SharedScene& /*scene*/) {
  for (Lead& lead : leads_) lead.inlay.follow(visit.world().devices[lead.device].state > 0);
}

void DeviceFigures::draw(const Painter& painter) const {
  const Level& level = painter.visit.rules().level;
  const World& world = painter.visit.world();
  for (const Lead& lead : leads_) lead.inlay.draw(painter);
  for (std::size_t i = 0; i < level.devices.size(); ++i) {
    if (!world.things[level.devices[i].thing].gone && !painter.visit.is_at_title())
      draw_gauge(painter, level.devices[i], world.devices[i].state);
  }
  for (std::size_t i = 0; i < level.runes.size(); ++i) {
    if (world.runes[i] == WordId::none) draw_promise(painter, level.runes[i]);
  }
  for (std::size_t i = 0; i < level.pedestals.size(); ++i) {
    const int device = level.pedestals[i].device;
    if (device != no_device && world.stones[i].word == WordId::none && world.devices[device].state == 0)
      draw_promise(painter, level.pedestals[i]);
  }
}

}  // namespace rephrased
