#include "scene/furniture/gate_figures.hpp"

#include <cmath>

#include "base/text.hpp"
#include "scene/shared_scene.hpp"
#include "world/furniture/gates.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

// A gate stands across the way between the walls or the drops beside it.
float turn_of(const Ground& ground, Footing gate) {
  const auto is_way = [&](Cell side) {
    return static_cast<int>(std::abs(ground.height(gate.cell + side) - gate.height) <= 1);
  };
  return is_way({1, 0}) + is_way({-1, 0}) >= is_way({0, 1}) + is_way({0, -1}) ? -90 : 0;
}

}  // namespace

GateFigures::GateFigures(const VisitView& visit, std::set<Cell>& inlaid) {
  const Level& level = visit.rules().level;
  for (std::size_t i = 0; i < level.gates.size(); ++i) {
    opened_.emplace_back(visit.world().open_gates[i] ? 1 : 0);
    for (const Link link : level.gates[i].links)
      leads_.push_back(
          {i, link, Inlay(level.ground, place_of(level, link), level.gates[i].place, i, inlaid)});
  }
}

void GateFigures::observe(const VisitView& visit, SharedScene& scene) {
  Particles& particles = scene.particles;
  const Rules& rules = visit.rules();
  for (const Event& event : visit.events()) {
    if (const auto* moved = std::get_if<event::GateMoved>(&event))
      particles.play("settle", {to_metres(rules.level.gates[moved->gate].place)});
    if (const auto* heard = std::get_if<event::Overheard>(&event))
      particles.play("wake", {to_metres(rules.level.listeners[heard->listener].place), 1});
  }
  std::vector<Beam> beams = trace_beams(rules, visit.world());
  if (beams.size() > beams_.size()) beams_shown_ = {};
  scene.beams = beams_ = std::move(beams);
  beams_shown_.follow(true, 10);
  for (std::size_t i = 0; i < opened_.size(); ++i)
    opened_[i].follow(visit.world().open_gates[i] ? 1 : 0, visit.world().open_gates[i] ? 0.16F : 0.4F);
  for (Lead& lead : leads_) lead.inlay.follow(is_satisfied(rules, visit.world(), lead.link, beams_));
}

void GateFigures::draw_beam(const Painter& painter, const Beam& beam) const {
  const glm::vec3 way = beam.way == Cell{} ? -skyward : outward(beam.way);
  const glm::vec3 from = to_metres(beam.from) + skyward * 0.55F;
  const float span =
      glm::distance(to_metres(beam.from), to_metres(beam.last)) + (beam.is_stopped ? 0.55F : 0.8F);
  const Sketch strip(painter.frame.level.glows, from, way, glm::normalize(glm::cross(way, painter.to_eye())));
  const float strength = beams_shown_.at(painter.blend) * (0.92F + 0.08F * std::sin(painter.seconds() * 7));
  strip.line({}, {span, 0}, 0.62F, light(painter.hue(Hue::verb), 0.8F * strength));
  for (int metres = 1; static_cast<float>(metres) < span + 1; metres += 3)
    painter.shine(from + way * std::min(static_cast<float>(metres), span - 0.3F), 2.6F,
                  painter.hue(Hue::verb), 0.5F * strength);
  strip.line({}, {span, 0}, 0.11F, {faded(rgb(0xfffbe0), strength)});
  // With nothing to stop it, it fades into the distance.
  if (!beam.is_stopped)
    strip.patch({{span, -0.12F}, {0, -1}}, {{span + 4, 0.12F}, {1, 1}}, light(rgb(0xfffbe0), strength));
  for (int i = 0; i < static_cast<int>(span * 1.5F); ++i) {
    const auto mote = static_cast<float>(i);
    const float along = std::fmod(mote / 1.5F + painter.seconds() * 1.6F, span);
    strip.dot({along, 0.17F * std::sin(mote * 2.4F + painter.seconds() * 3)}, 0.03F,
              {faded(Colour{}, strength)});
  }
  if (beam.is_stopped)
    painter.facing_camera(painter.frame.level.glows, from + way * (span - 0.1F) + painter.to_eye() * 0.2F)
        .dot({}, 0.5F, light(Colour{}, strength));
}

// A light for each memory that the gate waits for, in an arch over it.
void GateFigures::draw_memories(const Painter& painter, const Gate& gate) {
  const int brought = painter.visit.rules().level.memories;
  const glm::vec3 over = to_metres(gate.place) + skyward * 2.9F;
  const Sketch arch = painter.facing_camera(painter.frame.overlay, over);
  for (int i = 0; i < gate.memories; ++i) {
    const Vec2 at = toward((static_cast<float>(i) - static_cast<float>(gate.memories - 1) / 2) * 15) * 1.25F;
    if (i < brought) arch.dot(at, 0.36F, light(painter.hue(Hue::bloom), 1));
    arch.at(at, 1, 45).box({-0.11F, -0.11F}, {0.11F, 0.11F}, 0.02F,
                           {i < brought ? Colour{} : painter.hue(Hue::slate)});
    if (i < brought) arch.at(at, 1, 45).box({-0.08F, -0.08F}, {0.08F, 0.08F}, 0.02F, {rgb(0xff4f7e)});
  }
  if (brought < gate.memories && steps_between(painter.visit.world().sol.at.cell(), gate.place.cell) <= 2)
    painter.frame.labels.push_back(
        {{over, 1.5F}, "", painter.content().texts("doorway.gate", fmt::to_string(gate.memories - brought))});
  if (gate.awaits_ending && steps_between(painter.visit.world().sol.at.cell(), gate.place.cell) <= 2)
    painter.frame.labels.push_back({{over, 1}, "", painter.content().texts("sight.ending_gate_about")});
}

// One over its arch for each link, alight while that is satisfied.
void GateFigures::draw_lamps(const Painter& painter, std::size_t gate) const {
  const Gate& plan = painter.visit.rules().level.gates[gate];
  float across = -0.16F * static_cast<float>(plan.links.size() - 1);
  for (const Lead& lead : leads_) {
    if (lead.gate != gate) continue;
    const glm::vec3 at = to_metres(plan.place) + skyward * 2.95F +
                         painter.frame.view.right * std::exchange(across, across + 0.32F);
    const bool is_lit = lead.inlay.live(painter.blend) > 0.9F;
    const Colour colour = lead.inlay.colour();
    painter.model(
        painter.frame.level.solids, is_lit ? "pip_lit" : "pip",
        {placed(at, {}, glm::vec3(1.7F)), faded(shaded(colour, is_lit ? 1 : 0.62F), is_lit ? 0.9F : 0.6F)});
    if (is_lit) painter.facing_camera(painter.frame.level.glows, at).dot({}, 0.45F, light(colour, 0.7F));
  }
}

void GateFigures::draw(const Painter& painter) const {
  const Level& level = painter.visit.rules().level;
  const auto pose = [&](std::string_view model, Footing place, float turn, float open) {
    painter.frame.bodies.push_back({to_metres(place) + skyward * 0.3F, 0.55F});
    for (const Piece& piece : painter.models[model]) {
      const Instance instance{.transform = placed(to_metres(place), {0, turn, 0}) * piece.driven({0, open}),
                              .glow = open};
      // What has sunk into the ground must not show through it, as what is only behind it does.
      if (open > 0.02F) {
        painter.frame.level.solids.add(piece.mesh, instance);
      } else {
        painter.piece(painter.frame.level.solids, piece, instance);
      }
    }
  };
  const auto live = [&](Link::Kind kind, std::size_t index) {
    const auto lead = std::ranges::find_if(leads_, [&](const Lead& each) {
      return each.link.kind == kind && each.link.index == static_cast<int>(index);
    });
    return lead == leads_.end() ? 0 : lead->inlay.live(painter.blend);
  };
  for (const Lead& lead : leads_) lead.inlay.draw(painter);
  for (std::size_t i = 0; i < opened_.size(); ++i)
    pose("gate", level.gates[i].place, turn_of(level.ground, level.gates[i].place),
         clamp01(opened_[i].at(painter.blend)));
  for (std::size_t i = 0; i < opened_.size(); ++i) {
    draw_lamps(painter, i);
    if (!painter.visit.world().open_gates[i]) draw_memories(painter, level.gates[i]);
  }
  for (std::size_t i = 0; i < level.sensors.size(); ++i) {
    // A plate lies square to its cell, and what stands up faces the viewer.
    const auto [kind, place] = level.sensors[i];
    pose(enum_name(kind), place, kind == SensorKind::plate ? 0 : painter.turn_to_viewer(),
         live(Link::Kind::sensor, i));
  }
  for (std::size_t i = 0; i < level.listeners.size(); ++i) {
    const Listener& listener = level.listeners[i];
    pose("listener", listener.place, painter.turn_to_viewer(), live(Link::Kind::listener, i));
    const glm::vec3 over = to_metres(listener.place) + skyward * (1.4F + painter.bob(0));
    const glm::vec3 apart = painter.frame.view.right * (listener.verb == WordId::none ? 0 : 0.36F);
    painter.ghost(listener.noun, over - apart);
    if (listener.verb != WordId::none) painter.ghost(listener.verb, over + apart);
  }
  for (const Beam& beam : beams_) draw_beam(painter, beam);
}

}  // namespace rephrased
