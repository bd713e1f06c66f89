#include "scene/furniture/landmarks.hpp"

#include "game/campaign/exits.hpp"
#include "mesh/diorama.hpp"
#include "scene/shared_scene.hpp"
#include "world/sol/space.hpp"

namespace rephrased {
namespace {

constexpr Colour memory_light = rgb(0xffe9c4);

bool shows_goal(const VisitView& visit) {
  return visit.rules().level.goal != no_goal && !visit.content().campaign.join_of(*visit.level(), Side::east);
}

}  // namespace

Landmarks::Landmarks(const VisitView& visit)
    : goal_(to_metres(lowest_footing(visit.rules(), visit.world(), visit.rules().level.goal))),
      swings_(visit.level()->bells.size()) {}

void Landmarks::observe(const VisitView& visit, SharedScene& scene) {
  Particles& particles = scene.particles;
  const std::vector<Bell>& bells = visit.level()->bells;
  for (const Event& event : visit.events()) {
    if (std::holds_alternative<event::Won>(event)) particles.play("triumph", {goal_, 1.3F});
    const auto* played = std::get_if<event::WordPlayed>(&event);
    for (std::size_t i = 0; played != nullptr && i < bells.size(); ++i) {
      if (played->word.drawn() && played->word.word == bells[i].word) swings_[i].kick(4);
    }
  }
  for (Spring<float>& swing : swings_) swing.follow(0, 0.16F, 0.1F);
  won_.follow(visit.world().won ? 1 : 0, 0.1F);
  bells_named_.follow(visit.in<WalkMode>() && visit.word_to_teach() != WordId::none ? 1 : 0, 0.3F);
  if (shows_goal(visit)) particles.trickle("motes", {goal_}, memory_light);
}

void Landmarks::draw_bell(const Painter& painter, const Bell& bell, float swing) const {
  Stage& stage = painter.frame.level;
  const glm::vec3 foot = middle_of(bell.cell, standing_height(painter.visit.level()->terrain, bell.cell));
  const glm::mat4 where = placed(foot, {0, painter.turn_to_viewer(), 0});
  for (const Piece& piece : painter.models["bell"]) {
    const bool swings = piece.name == "bell";
    const glm::mat4 swung = where * piece.posed({0, 0, swings ? swing : 0});
    painter.piece(stage.solids, piece, {swung});
    if (!swings) continue;
    const glm::vec3 middle = swung * glm::vec4(piece.pivot - skyward * 0.72F, 1);
    const Sketch face = painter
                            .facing_camera(painter.glows_at(middle),
                                           middle + glm::normalize(painter.frame.view.eye - middle) * 0.7F)
                            .at({}, 0.24F, -swing);
    painter.frame.pickables.push_back({{middle, 0.5F}, bell.cell});
    painter.glyph(face, bell.word, 0.7F, light(colour_of(painter.content(), bell.word), 0.35F));
    painter.glyph(face, bell.word, 0.19F, {colour_of(painter.content(), bell.word)});
    painter.label(bell.word, {middle, 0.95F}, bells_named_.at(painter.blend), false);
  }
}

void Landmarks::draw_goal(const Painter& painter) const {
  Stage& stage = painter.frame.level;
  const glm::vec3 orb = goal_ + skyward * (1.05F + won_.at(painter.blend) * 1.1F + painter.bob(1));
  for (const Piece& piece : painter.models["goal"]) {
    painter.piece(stage.solids, piece,
                  {piece.name == "orb" ? placed(orb, {0, painter.seconds() * 40, 0}) : placed(goal_)});
  }
  painter.frame.pickables.push_back({{orb, 0.45F}, painter.visit.rules().level.goal});
  const float pulse = 0.85F + 0.15F * std::sin(painter.seconds() * 2);
  Painter::lying_flat(stage.glows, goal_ + skyward * 0.09F)
      .ring({}, 0.34F, 0.3F, light(memory_light, 0.4F * pulse));
  painter.shine(orb, 4, blend(memory_light, painter.hue(Hue::bloom), 0.4F), 1.0F * pulse);
  const Sketch halo = painter.facing_camera(painter.glows_at(orb), orb);
  // A shaft of light, from its dais up.
  const Sketch shaft(painter.glows_at(orb), goal_ - painter.to_eye() * 0.3F + skyward * 0.25F,
                     painter.frame.view.right, skyward);
  for (const auto& [half, tall] : {std::pair(0.75F, 4.5F), {0.3F, 7.0F}})
    shaft.patch({{-half, 0}, {-1, 0}}, {{half, tall}, {1, 1}},
                light(blend(memory_light, painter.hue(Hue::verb), 0.4F), 0.85F * pulse));
  halo.dot({}, 1.15F, light(painter.hue(Hue::bloom), 0.4F * pulse));
  for (int i = 0; i < 3; ++i) {
    const float start = painter.seconds() * 50 + 120 * static_cast<float>(i);
    halo.arc({}, 0.56F, start, start + 80, 0.055F, {Colour{}});
  }
}

void Landmarks::draw_orbs(const Painter& painter) {
  const auto foot_of = [&](Cell cell) {
    return middle_of(cell, standing_height(painter.visit.level()->terrain, cell));
  };
  Drives drives{};
  drives[index_of(Drive::time)] = painter.seconds();
  for (const Cell cell : painter.visit.level()->orbs) {
    for (const Piece& piece : painter.models["memory_orb"])
      painter.piece(painter.frame.level.solids, piece, {placed(foot_of(cell)) * piece.driven(drives)});
    const glm::vec3 at = foot_of(cell) + skyward * 0.8F;
    painter.shine(at + skyward * 0.3F, 2.6F, rgb(0xc9b2ff), 1);
    painter.frame.pickables.push_back({{at, 0.35F}, cell});
    painter.facing_camera(painter.glows_at(at), at).dot({}, 0.7F, light(rgb(0xc9b2ff), 0.7F));
  }
  if (painter.visit.palace() == nullptr) return;
  const Sketch inlay = Painter::lying_flat(painter.frame.level.glows,
                                           foot_of(painter.visit.level()->orbs.front()) + skyward * 0.03F);
  for (const float radius : painter.visit.palace()->rings) {
    inlay.ring({}, radius, 1.5F, {faded(painter.hue(Hue::slate), 0.3F)});
    for (const float edge : {-0.75F, 0.75F}) inlay.ring({}, radius + edge, 0.06F, {painter.hue(Hue::metal)});
  }
  for (const Palace::Memory& memory : painter.visit.palace()->memories) {
    const bool is_near = memory_in_reach(painter.visit) == memory.level;
    const glm::vec3 at =
        foot_of(memory.cell) + skyward * (0.9F + painter.bob(static_cast<float>(memory.cell.x)));
    for (const Piece& piece : painter.models["goal"])
      painter.frame.level.solids.add(
          piece.mesh, {piece.name == "orb" ? placed(at, {0, painter.seconds() * 40, 0}, glm::vec3(0.7F))
                                           : placed(foot_of(memory.cell))});
    painter.facing_camera(painter.frame.level.glows, at)
        .dot({}, 0.8F, light(memory_light, is_near ? 0.9F : 0.45F));
    painter.frame.pickables.push_back({{at, 0.4F}, memory.cell});
    if (is_near && !painter.visit.recollection().level)
      painter.frame.labels.push_back({{at, 0.45F}, memory.level->name, "", memory_light});
  }
}

void Landmarks::draw(const Painter& painter) const {
  if (shows_goal(painter.visit)) draw_goal(painter);
  draw_orbs(painter);
  for (std::size_t i = 0; i < swings_.size(); ++i) {
    draw_bell(painter, painter.visit.level()->bells[i], swings_[i].at(painter.blend));
  }
}

}  // namespace rephrased
