#include "scene/furniture/doorway_figures.hpp"

#include <cmath>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "game/campaign/exits.hpp"
#include "glyph/outline.hpp"
#include "mesh/diorama.hpp"
#include "scene/shared_scene.hpp"

namespace rephrased {

namespace {

constexpr float doorway_middle = 0.92F;
constexpr float doorway_radius = 0.56F;
constexpr int blooms = 7;

// A hidden glyph lies upright on screen.
Sketch plan_of(Inking& out, const LevelFile& level, const HiddenGlyph& glyph) {
  return Painter::lying_flat(out, to_metres(level.level.runes[glyph.rune].place) + skyward * 0.03F)
      .at({}, glyph.radius, default_heading);
}

std::vector<glm::mat4> strew(const VisitView& visit, const HiddenGlyph& glyph) {
  constexpr float apart = 0.17F;
  const LevelFile& level = *visit.level();
  Inking unused;
  const Sketch plan = plan_of(unused, level, glyph);
  std::vector<glm::mat4> strewn;
  Random random(glyph.rune);
  for (const std::vector<Vec2>& path :
       outline_of(Board::floor, visit.content().words.floor.of(level.level.runes[glyph.rune].word))) {
    float along = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
      const float span = length(path[i] - path[i - 1]) * glyph.radius;
      while (along <= span) {
        strewn.push_back(placed(plan.place(mix(path[i - 1], path[i], along / span)) - skyward * 0.03F,
                                {0, random.around(180), 0}, glm::vec3(random.between(0.85F, 1.15F))));
        along += apart;
      }
      along -= span;
    }
  }
  return strewn;
}

std::string note_on(const VisitView& visit, const SharedLevel& beyond, Standing standing) {
  const Content& content = visit.content();
  const SharedLevel lesson =
      standing == Standing::shut && beyond ? visit.campaign_progress().lesson_before(*beyond) : nullptr;
  if (!lesson) return content.texts.or_else(fmt::format("doorway.{}", enum_name(standing)), "");
  const SharedLevel district = content.campaign.district_of(*lesson);
  const bool is_elsewhere = district && district != visit.level();
  return content.texts("doorway.lesson",
                       is_elsewhere ? fmt::format("{} ({})", lesson->name, district->name) : lesson->name);
}

}  // namespace

DoorwayFigures::DoorwayFigures(const VisitView& visit) {
  const LevelFile& level = *visit.level();
  doorways_.reserve(level.doorways.size());
  for (const Doorway& doorway : level.doorways) {
    const Standing standing = standing_of(visit, doorway);
    // It stands at the back of its cell, so that Sol comes out before it.
    doorways_.push_back(
        {standing,
         middle_of(doorway.cell, standing_height(level.terrain, doorway.cell)) + glm::vec3(0.2F, 0, -0.2F),
         Spring(standing == Standing::hidden ? 0.0F : 1.0F)});
  }
  secrets_.reserve(level.hidden_glyphs.size());
  for (const HiddenGlyph& glyph : level.hidden_glyphs) secrets_.push_back({strew(visit, glyph)});
}

void DoorwayFigures::observe(const VisitView& visit, SharedScene& scene) {
  Particles& particles = scene.particles;
  const LevelFile& level = *visit.level();
  const Doorway* near =
      visit.in<WalkMode>() && !visit.controls().is_pointing() ? doorway_in_reach(visit) : nullptr;
  for (std::size_t i = 0; i < doorways_.size(); ++i) {
    Figure& figure = doorways_[i];
    if (has_notice(visit.notices(), Notice::Kind::doorway_found) &&
        std::exchange(figure.standing, standing_of(visit, level.doorways[i])) !=
            standing_of(visit, level.doorways[i]))
      particles.play("triumph", {figure.foot, 1.3F});
    figure.risen.follow(figure.standing == Standing::hidden ? 0 : 1, 0.08F, 0.7F);
    const bool is_pointed_at =
        visit.prospect() != nullptr && visit.prospect()->order.place.cell == level.doorways[i].cell;
    figure.named.follow(figure.standing != Standing::hidden && (is_pointed_at || near == &level.doorways[i]),
                        12);
    if (figure.standing == Standing::open) particles.trickle("motes", {figure.foot});
  }
  for (std::size_t i = 0; i < secrets_.size(); ++i) {
    const HiddenGlyph& glyph = level.hidden_glyphs[i];
    const bool is_found = visit.notebook().progress().found.contains(glyph.opens);
    secrets_[i].noticed.follow(is_found || visit.world().noticed == Fixture{Fixture::Kind::rune, glyph.rune},
                               30);
  }
}

// Shut, it is an empty ring. Open, it holds a light that shows from afar. Won, it keeps the memory, among
// flowers.
void DoorwayFigures::draw_doorway(const Painter& painter, const Doorway& doorway, const Figure& figure) {
  const float risen = figure.risen.at(painter.blend);
  if (risen < 0.02F) return;
  Stage& stage = painter.frame.level;
  const Content& content = painter.content();
  const SharedLevel beyond = content.campaign.find(doorway.level);
  const bool is_way = beyond && content.campaign.is_district(*beyond);
  const bool is_open = figure.standing == Standing::open || figure.standing == Standing::skipped;
  const glm::mat4 where = placed(figure.foot, {0, painter.turn_to_viewer(), 0}, glm::vec3(risen));
  const glm::vec3 middle = where * glm::vec4(0, doorway_middle, 0, 1);
  painter.frame.pickables.push_back({{middle, doorway_radius * risen}, doorway.cell});
  painter.model(stage.solids, is_way ? "waystone" : "doorway",
                {.transform = where, .glow = figure.standing == Standing::shut ? 0.0F : 1.0F});
  const Sketch veil(stage.glows, middle, where[0] * doorway_radius, where[1] * doorway_radius);
  const Colour colour = painter.hue(is_way ? Hue::noun : Hue::verb);
  const float pulse = 0.85F + 0.15F * std::sin(painter.seconds() * 2 + figure.foot.x);
  if (is_open) {
    veil.dot({}, 1, {faded(colour, figure.standing == Standing::open ? 0.9F : 0.45F)});
    veil.dot({}, 1.1F, light(Colour{}, pulse));
    for (int i = 0; i < 3; ++i) {
      const float start = painter.seconds() * 45 + 120 * static_cast<float>(i);
      veil.arc({}, 0.3F + 0.2F * static_cast<float>(i), start, start + 150, 0.07F, {Colour{}});
    }
  }
  if (figure.standing == Standing::open && !is_way) {
    painter.facing_camera(painter.glows_at(middle), middle)
        .line({0, 0}, {0, 3}, 1.2F, light(colour, 0.6F * pulse));
    Painter::lying_flat(stage.glows, figure.foot + skyward * 0.05F)
        .dot({}, 1.5F, light(colour, 0.5F * pulse));
  }
  if (figure.standing == Standing::won) {
    for (const Piece& piece : painter.models["goal"]) {
      if (piece.name == "orb")
        painter.piece(stage.solids, piece,
                      {placed(middle + skyward * painter.bob(middle.x), {0, painter.seconds() * 40, 0},
                              glm::vec3(0.75F))});
    }
    for (int i = 0; i < blooms; ++i) {
      Random random(doorway.cell.x, doorway.cell.y, i);
      const Vec2 way =
          toward(360.0F / blooms * static_cast<float>(i) + random.around(15)) * random.between(0.6F, 0.95F);
      const glm::vec3 at = figure.foot + glm::vec3(way.x, 0, way.y);
      if (static_cast<float>(painter.visit.level()->terrain.under(at).height) == at.y)
        painter.model(stage.solids, "blossom",
                      {placed(at, {0, random.around(180), 0}, glm::vec3(random.between(0.8F, 1.3F)))});
    }
  }
  if (const float named = figure.named.at(painter.blend); named > 0.02F) {
    painter.frame.labels.push_back({{middle, 0.95F},
                                    figure.standing == Standing::shut ? "" : beyond->name,
                                    note_on(painter.visit, beyond, figure.standing),
                                    colour,
                                    named});
  }
}

void DoorwayFigures::draw_secret(const Painter& painter, const HiddenGlyph& glyph, const Secret& secret) {
  for (const glm::mat4& where : secret.strewn)
    painter.model(painter.frame.level.solids, glyph.model, {where});
  const float noticed = secret.noticed.at(painter.blend);
  if (noticed == 0) return;
  const WordId word = painter.visit.rules().level.runes[glyph.rune].word;
  painter.glyph(plan_of(painter.frame.level.glows, *painter.visit.level(), glyph), word, 0.5F,
                light(colour_of(painter.content(), word), 0.6F * noticed));
}

void DoorwayFigures::draw(const Painter& painter) const {
  const LevelFile& level = *painter.visit.level();
  for (std::size_t i = 0; i < doorways_.size(); ++i) draw_doorway(painter, level.doorways[i], doorways_[i]);
  for (std::size_t i = 0; i < secrets_.size(); ++i) draw_secret(painter, level.hidden_glyphs[i], secrets_[i]);
}

}  // namespace rephrased
