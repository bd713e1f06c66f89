#include "scene/doorway_figures.hpp"

#include <cmath>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "glyph/outline.hpp"
#include "mesh/diorama.hpp"

namespace rephrased {

namespace {

constexpr float doorway_middle = 0.92F;
constexpr float doorway_radius = 0.56F;
constexpr int blooms = 7;

// A hidden glyph lies upright on screen.
Sketch plan_of(Inking& out, const LevelFile& level, const HiddenGlyph& glyph) {
  return Easel::lying_flat(out, to_metres(level.level.runes[glyph.rune].place) + skyward * 0.03F)
      .at({}, glyph.radius, default_heading);
}

std::vector<glm::mat4> strew(const Game& game, const HiddenGlyph& glyph) {
  constexpr float apart = 0.17F;
  const LevelFile& level = *game.level();
  Inking unused;
  const Sketch plan = plan_of(unused, level, glyph);
  std::vector<glm::mat4> strewn;
  Dice dice(glyph.rune);
  for (const std::vector<Vec2>& path :
       outline_of(Board::floor, game.content().words.floor.of(level.level.runes[glyph.rune].word))) {
    float along = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
      const float span = length(path[i] - path[i - 1]) * glyph.radius;
      while (along <= span) {
        strewn.push_back(placed(plan.place(mix(path[i - 1], path[i], along / span)) - skyward * 0.03F,
                                {0, dice.around(180), 0}, glm::vec3(dice.between(0.85F, 1.15F))));
        along += apart;
      }
      along -= span;
    }
  }
  return strewn;
}

}  // namespace

DoorwayFigures::DoorwayFigures(const Game& game) {
  const LevelFile& level = *game.level();
  doorways_.reserve(level.doorways.size());
  for (const Doorway& doorway : level.doorways) {
    const Standing standing = game.standing_of(doorway);
    // It stands at the back of its cell, so that Sol comes out before it.
    doorways_.push_back(
        {standing,
         middle_of(doorway.cell, standing_height(level.terrain, doorway.cell)) + glm::vec3(0.2F, 0, -0.2F),
         Spring(standing == Standing::hidden ? 0.0F : 1.0F)});
  }
  secrets_.reserve(level.hidden_glyphs.size());
  for (const HiddenGlyph& glyph : level.hidden_glyphs) secrets_.push_back({strew(game, glyph)});
}

void DoorwayFigures::observe(const Game& game, Particles& particles) {
  const LevelFile& level = *game.level();
  const Doorway* near = game.mode() == Mode::walk ? game.doorway_in_reach() : nullptr;
  for (std::size_t i = 0; i < doorways_.size(); ++i) {
    Figure& figure = doorways_[i];
    if (has_notice(game.notices(), Notice::Kind::doorway_found) &&
        std::exchange(figure.standing, game.standing_of(level.doorways[i])) !=
            game.standing_of(level.doorways[i]))
      particles.play("triumph", {figure.foot, 1.3F});
    figure.risen.follow(figure.standing == Standing::hidden ? 0 : 1, 0.08F, 0.7F);
    figure.named.follow(near == &level.doorways[i], 12);
    if (figure.standing == Standing::open) particles.trickle("motes", {figure.foot});
  }
  for (std::size_t i = 0; i < secrets_.size(); ++i) {
    const HiddenGlyph& glyph = level.hidden_glyphs[i];
    const bool is_found = game.notebook().progress().found.contains(glyph.opens);
    secrets_[i].noticed.follow(is_found || game.world().noticed == Fixture{Fixture::Kind::rune, glyph.rune},
                               30);
  }
}

// Shut, it is an empty ring. Open, it holds a light that shows from afar. Won, it keeps the memory, among
// flowers.
void DoorwayFigures::draw_doorway(const Easel& easel, const Doorway& doorway, const Figure& figure) {
  const float risen = figure.risen.at(easel.blend);
  if (risen < 0.02F) return;
  Stage& stage = easel.frame.level;
  const Content& content = easel.content();
  const SharedLevel beyond = content.campaign.find(doorway.level);
  const bool is_way = beyond && content.campaign.is_district(*beyond);
  const bool is_open = figure.standing == Standing::open || figure.standing == Standing::skipped;
  const glm::mat4 where = placed(figure.foot, {0, -default_heading, 0}, glm::vec3(risen));
  const glm::vec3 middle = where * glm::vec4(0, doorway_middle, 0, 1);
  easel.model(stage.solids, is_way ? "waystone" : "doorway",
              {.transform = where, .glow = figure.standing == Standing::shut ? 0.0F : 1.0F});
  const Sketch veil(stage.glows, middle, where[0] * doorway_radius, where[1] * doorway_radius);
  const Colour colour = easel.hue(is_way ? Hue::noun : Hue::verb);
  const float pulse = 0.85F + 0.15F * std::sin(easel.seconds() * 2 + figure.foot.x);
  if (is_open) {
    veil.dot({}, 1, {faded(colour, figure.standing == Standing::open ? 0.9F : 0.45F)});
    veil.dot({}, 1.1F, light(Colour{}, pulse));
    for (int i = 0; i < 3; ++i) {
      const float start = easel.seconds() * 45 + 120 * static_cast<float>(i);
      veil.arc({}, 0.3F + 0.2F * static_cast<float>(i), start, start + 150, 0.07F, {Colour{}});
    }
  }
  if (figure.standing == Standing::open && !is_way) {
    easel.facing_camera(easel.glows_at(middle), middle)
        .line({0, 0}, {0, 3}, 1.2F, light(colour, 0.6F * pulse));
    Easel::lying_flat(stage.glows, figure.foot + skyward * 0.05F).dot({}, 1.5F, light(colour, 0.5F * pulse));
  }
  if (figure.standing == Standing::won) {
    for (const Piece& piece : easel.models["goal"]) {
      if (piece.name == "orb")
        easel.piece(
            stage.solids, piece,
            {placed(middle + skyward * easel.bob(middle.x), {0, easel.seconds() * 40, 0}, glm::vec3(0.75F))});
    }
    for (int i = 0; i < blooms; ++i) {
      Dice dice(doorway.cell.x, doorway.cell.y, i);
      const Vec2 way =
          toward(360.0F / blooms * static_cast<float>(i) + dice.around(15)) * dice.between(0.6F, 0.95F);
      const glm::vec3 at = figure.foot + glm::vec3(way.x, 0, way.y);
      if (static_cast<float>(easel.game.level()->terrain.under(at).height) == at.y)
        easel.model(stage.solids, "blossom",
                    {placed(at, {0, dice.around(180), 0}, glm::vec3(dice.between(0.8F, 1.3F)))});
    }
  }
  if (const float named = figure.named.at(easel.blend); named > 0.02F) {
    const bool is_shut = figure.standing == Standing::shut;
    easel.frame.labels.push_back(
        {middle + skyward * 1.2F, is_shut ? "" : beyond->name,
         content.texts.or_else(concat("doorway.", standing_names[index_of(figure.standing)]), ""), colour,
         named});
  }
}

void DoorwayFigures::draw_secret(const Easel& easel, const HiddenGlyph& glyph, const Secret& secret) {
  for (const glm::mat4& where : secret.strewn) easel.model(easel.frame.level.solids, glyph.model, {where});
  const float noticed = secret.noticed.at(easel.blend);
  if (noticed == 0) return;
  const WordId word = easel.game.rules().level.runes[glyph.rune].word;
  easel.glyph(plan_of(easel.frame.level.glows, *easel.game.level(), glyph), word, 0.5F,
              light(colour_of(easel.content(), word), 0.6F * noticed));
}

void DoorwayFigures::draw(const Easel& easel) const {
  const LevelFile& level = *easel.game.level();
  for (std::size_t i = 0; i < doorways_.size(); ++i) draw_doorway(easel, level.doorways[i], doorways_[i]);
  for (std::size_t i = 0; i < secrets_.size(); ++i) draw_secret(easel, level.hidden_glyphs[i], secrets_[i]);
}

}  // namespace rephrased
