#include "scene/landmarks.hpp"

#include "mesh/diorama.hpp"
#include "world/space.hpp"

namespace rephrased {
namespace {

constexpr Colour memory_light = rgb(0xffe9c4);

}  // namespace

Landmarks::Landmarks(const Game& game)
    : goal_(to_metres(lowest_footing(game.rules(), game.world(), game.rules().level.goal))),
      swings_(game.level()->bells.size()) {}

void Landmarks::observe(const Game& game, Particles& particles) {
  const std::vector<Bell>& bells = game.level()->bells;
  for (const Event& event : game.events()) {
    if (std::holds_alternative<event::Won>(event)) particles.play("triumph", {goal_, 1.3F});
    const auto* played = std::get_if<event::WordPlayed>(&event);
    for (std::size_t i = 0; played != nullptr && i < bells.size(); ++i) {
      if (played->word.drawn() && played->word.word == bells[i].word) swings_[i].kick(4);
    }
  }
  for (Spring<float>& swing : swings_) swing.follow(0, 0.16F, 0.1F);
  won_.follow(game.world().won ? 1 : 0, 0.1F);
  bells_named_.follow(game.mode() == Mode::walk && game.word_to_teach() != WordId::none ? 1 : 0, 0.3F);
  if (game.rules().level.goal != no_goal) particles.trickle("motes", {goal_}, memory_light);
}

void Landmarks::draw_bell(const Easel& easel, const Bell& bell, float swing) const {
  Stage& stage = easel.frame.level;
  const glm::vec3 foot = middle_of(bell.cell, standing_height(easel.game.level()->terrain, bell.cell));
  const glm::mat4 where = placed(foot, {0, -default_heading, 0});
  for (const Piece& piece : easel.models["bell"]) {
    const bool swings = piece.name == "bell";
    const glm::mat4 swung = where * piece.posed({0, 0, swings ? swing : 0});
    easel.piece(stage.solids, piece, {swung});
    if (!swings) continue;
    const glm::vec3 middle = swung * glm::vec4(piece.pivot - skyward * 0.72F, 1);
    const Sketch face = easel
                            .facing_camera(easel.glows_at(middle),
                                           middle + glm::normalize(easel.frame.view.eye - middle) * 0.7F)
                            .at({}, 0.24F, -swing);
    easel.glyph(face, bell.word, 0.7F, light(colour_of(easel.content(), bell.word), 0.35F));
    easel.glyph(face, bell.word, 0.19F, {colour_of(easel.content(), bell.word)});
    easel.label(bell.word, foot + skyward * (piece.pivot.y + 0.45F), bells_named_.at(easel.blend), false);
  }
}

void Landmarks::draw_goal(const Easel& easel) const {
  Stage& stage = easel.frame.level;
  const glm::vec3 orb = goal_ + skyward * (1.05F + won_.at(easel.blend) * 1.1F + easel.bob(1));
  for (const Piece& piece : easel.models["goal"]) {
    easel.piece(stage.solids, piece,
                {piece.name == "orb" ? placed(orb, {0, easel.seconds() * 40, 0}) : placed(goal_)});
  }
  const float pulse = 0.85F + 0.15F * std::sin(easel.seconds() * 2);
  Easel::lying_flat(stage.glows, goal_ + skyward * 0.09F)
      .ring({}, 0.34F, 0.3F, light(memory_light, 0.8F * pulse));
  const Sketch halo = easel.facing_camera(easel.glows_at(orb), orb);
  halo.line({0, -0.6F}, {0, 1.6F}, 1.1F,
            light(blend(memory_light, easel.hue(Hue::verb), 0.4F), 0.7F * pulse));
  halo.dot({}, 1.15F, light(easel.hue(Hue::bloom), 0.9F * pulse));
  for (int i = 0; i < 3; ++i) {
    const float start = easel.seconds() * 50 + 120 * static_cast<float>(i);
    halo.arc({}, 0.56F, start, start + 80, 0.055F, {Colour{}});
  }
}

void Landmarks::draw_orbs(const Easel& easel) {
  const auto foot_of = [&](Cell cell) {
    return middle_of(cell, standing_height(easel.game.level()->terrain, cell));
  };
  Drives drives{};
  drives[index_of(Drive::time)] = easel.seconds();
  for (const Cell cell : easel.game.level()->orbs) {
    for (const Piece& piece : easel.models["memory_orb"])
      easel.piece(easel.frame.level.solids, piece, {placed(foot_of(cell)) * piece.driven(drives)});
    const glm::vec3 at = foot_of(cell) + skyward * 0.8F;
    easel.facing_camera(easel.glows_at(at), at).dot({}, 0.7F, light(rgb(0xc9b2ff), 0.7F));
  }
  if (easel.game.palace() == nullptr) return;
  const Sketch inlay =
      Easel::lying_flat(easel.frame.level.glows, foot_of(easel.game.level()->orbs.front()) + skyward * 0.03F);
  for (const float radius : easel.game.palace()->rings) {
    inlay.ring({}, radius, 1.5F, {faded(easel.hue(Hue::slate), 0.3F)});
    for (const float edge : {-0.75F, 0.75F}) inlay.ring({}, radius + edge, 0.06F, {easel.hue(Hue::metal)});
  }
  for (const Palace::Memory& memory : easel.game.palace()->memories) {
    const bool is_near = easel.game.memory_in_reach() == memory.level;
    const glm::vec3 at =
        foot_of(memory.cell) + skyward * (0.9F + easel.bob(static_cast<float>(memory.cell.x)));
    for (const Piece& piece : easel.models["goal"])
      easel.frame.level.solids.add(
          piece.mesh, {piece.name == "orb" ? placed(at, {0, easel.seconds() * 40, 0}, glm::vec3(0.7F))
                                           : placed(foot_of(memory.cell))});
    easel.facing_camera(easel.frame.level.glows, at)
        .dot({}, 0.8F, light(memory_light, is_near ? 0.9F : 0.45F));
    if (is_near && !easel.game.recollection().level)
      easel.frame.labels.push_back({at + skyward * 0.7F, memory.level->name, "", memory_light});
  }
}

void Landmarks::draw(const Easel& easel) const {
  if (easel.game.rules().level.goal != no_goal) draw_goal(easel);
  draw_orbs(easel);
  for (std::size_t i = 0; i < swings_.size(); ++i) {
    draw_bell(easel, easel.game.level()->bells[i], swings_[i].at(easel.blend));
  }
}

}  // namespace rephrased
