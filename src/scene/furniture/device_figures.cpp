#include "scene/furniture/device_figures.hpp"

#include "world/things/room.hpp"

namespace rephrased {
namespace {

// At its foot, toward the eye: a stone of its noun, a lamp for each state to come, and the verb that would
// move it on.
void draw_gauge(const Painter& painter, const Mechanism& device, int state) {
  constexpr float lamp_gap = 0.2F;
  const Thing& thing = painter.visit.world().things[device.thing];
  const auto& exits = device.states[state].on_verb;
  const float half = lamp_gap * static_cast<float>(device.states.size() - 1) / 2 + 0.37F;
  const auto at = [&](float across) {
    return to_metres(place_of(thing)) + skyward * 0.35F + painter.frame.view.right * across;
  };
  Stage& stage = painter.frame.front;
  // They are set in one plaque, so that they are not taken for stones to carry.
  painter.model(stage.solids, "plaque",
                {painter.toward_view(at(0) - painter.to_eye() * 0.3F) *
                 placed({}, {0, 14, 0}, {2 * half + 0.85F, 1, 1})});
  painter.rune(stage, thing.noun, at(-half), {0.62F});
  for (int i = 1; i < std::ssize(device.states); ++i) {
    painter.model(stage.solids, i <= state ? "pip_lit" : "pip",
                  {painter.toward_view(at(-half + 0.27F + lamp_gap * static_cast<float>(i)))});
  }
  if (!exits.empty()) painter.rune(stage, exits.front().first, at(half), {0.62F, 0.35F});
}

// A word that its device has yet to make.
void draw_promise(const Painter& painter, const PlacedWord& placed) {
  const glm::vec3 at = to_metres(placed.place) + skyward * (0.8F + painter.bob(0));
  painter.ghost(placed.word, at);
}

}  // namespace

DeviceFigures::DeviceFigures(const VisitView& visit, std::set<Cell>& inlaid) {
  const Level& level = visit.rules().level;
  const auto site_of = [&](int device) {
    return place_of(visit.rules().birth_of(level.devices[device].thing).thing);
  };
  for (const auto* words : {&level.runes, &level.pedestals}) {
    for (const PlacedWord& placed : *words) {
      if (placed.device != no_device && placed.cut_in == ThingId::none)
        leads_.push_back({placed.device, Inlay(level.ground, site_of(placed.device), placed.place,
                                               level.gates.size(), inlaid)});
    }
  }
  for (int i = 0; i < std::ssize(level.devices); ++i) {
    if (const int linked = level.devices[i].linked; linked != no_device)
      leads_.push_back(
          {linked, Inlay(level.ground, site_of(linked), site_of(i), level.gates.size(), inlaid)});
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
