#include "scene/furniture/doorway_figures.hpp"

#include <cmath>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "game/campaign/exits.hpp"
#include "glyph/outline.hpp"
#include "mesh/diorama.hpp"
#include "scene/shared_scene.hpp"
#include "scene/things/thing_figures.hpp"

namespace rephrased {

namespace {

constexpr float doorway_middle = 0.92F;
constexpr float doorway_radius = 0.56F;
constexpr Colour dust = rgb(0x9a97a3);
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

DoorwayFigures::DoorwayFigures(const VisitView& visit, const LevelMeshes& meshes) {
  const LevelFile& level = *visit.level();
  doorways_.reserve(level.doorways.size());
  for (const Doorway& doorway : level.doorways) {
    const Standing standing = standing_of(visit, doorway);
    const bool is_new = visit.brought() && visit.brought()->key() == doorway.level;
    doorways_.push_back({standing, middle_of(doorway.cell, standing_height(level.terrain, doorway.cell)),
                         Spring(standing == Standing::hidden || !place_of(visit, doorway) ? 0.0F : 1.0F),
                         meshes.miniatures[doorways_.size()], is_new ? to_ticks(1) : 0});
  }
  secrets_.reserve(level.hidden_glyphs.size());
  for (const HiddenGlyph& glyph : level.hidden_glyphs) secrets_.push_back({strew(visit, glyph)});
}

void DoorwayFigures::observe(const VisitView& visit, SharedScene& scene) {
  Particles& particles = scene.particles;
  const LevelFile& level = *visit.level();
  const Doorway* near = visit.in<WalkMode>() && !visit.controls().is_pointing() && !visit.is_beside()
                            ? doorway_in_reach(visit)
                            : nullptr;
  for (std::size_t i = 0; i < doorways_.size(); ++i) {
    Figure& figure = doorways_[i];
    if (has_notice(visit.notices(), Notice::Kind::doorway_found) &&
        std::exchange(figure.standing, standing_of(visit, level.doorways[i])) !=
            standing_of(visit, level.doorways[i]))
      particles.play("triumph", {figure.foot, 1.3F});
    if (figure.until_mended > 0 && --figure.until_mended == 0) particles.play("triumph", {figure.foot, 1.3F});
    const Doorway& doorway = level.doorways[i];
    if (doorway.thing != ThingId::none) figure.foot = scene.things->foot_of(doorway.thing);
    const std::optional<Footing> place = place_of(visit, doorway);
    figure.risen.follow(figure.standing == Standing::hidden || !place ? 0 : 1, 0.08F, 0.7F);
    const bool is_pointed_at =
        visit.prospect() != nullptr && place && visit.prospect()->order.place.cell == place->cell;
    figure.named.follow(figure.standing != Standing::hidden && (is_pointed_at || near == &level.doorways[i]),
                        12);
    figure.neared.follow(is_pointed_at || glm::distance(scene.sol_in_level, figure.foot) < 2.6F, 20);
    if (figure.standing == Standing::open && place) particles.trickle("motes", {figure.foot});
  }
  for (std::size_t i = 0; i < secrets_.size(); ++i) {
    const HiddenGlyph& glyph = level.hidden_glyphs[i];
    const bool is_found = visit.notebook().progress().found.contains(glyph.opens);
    secrets_[i].noticed.follow(is_found || visit.world().noticed == Fixture{Fixture::Kind::rune, glyph.rune},
                               30);
  }
}

// For a doorway with no model of its own. It stands at the back of its cell, so that Sol comes out before it.
void DoorwayFigures::draw_ring(const Painter& painter, const Figure& figure, bool is_way) {
  Stage& stage = painter.frame.level;
  const glm::mat4 where = placed(figure.foot + glm::vec3(0.2F, 0, -0.2F), {0, painter.turn_to_viewer(), 0},
                                 glm::vec3(figure.risen.at(painter.blend)));
  painter.model(stage.solids, is_way ? "waystone" : "doorway",
                {.transform = where, .glow = figure.standing == Standing::shut ? 0.0F : 1.0F});
  if (figure.standing != Standing::open && figure.standing != Standing::skipped) return;
  const Sketch veil(stage.glows, where * glm::vec4(0, doorway_middle, 0, 1), where[0] * doorway_radius,
                    where[1] * doorway_radius);
  veil.dot(
      {}, 1,
      {faded(painter.hue(is_way ? Hue::noun : Hue::verb), figure.standing == Standing::open ? 0.9F : 0.45F)});
  veil.dot({}, 1.1F, light(Colour{}, 0.85F));
  for (int i = 0; i < 3; ++i) {
    const float start = painter.seconds() * 45 + 120 * static_cast<float>(i);
    veil.arc({}, 0.3F + 0.2F * static_cast<float>(i), start, start + 150, 0.07F, {Colour{}});
  }
}

// Until it is mended it is dusty, and still.
void DoorwayFigures::draw_model(const Painter& painter, const Doorway& doorway, const Figure& figure) {
  const bool is_mended = figure.standing == Standing::won && figure.until_mended == 0;
  const glm::mat4 where = placed(figure.foot, {0, doorway.turn, 0});
  Drives drives{};
  drives[index_of(Drive::time)] = is_mended ? painter.seconds() : 0;
  drives[index_of(Drive::flutter)] = is_mended ? std::sin(painter.seconds() * 2) : 0;
  for (const Piece& piece : painter.models[doorway.model]) {
    if (piece.shows(is_mended ? Looks{} : Looks{Look::broken}))
      painter.frame.ground.add(piece.mesh, {.transform = where * piece.driven(drives),
                                            .tint = faded(dust, is_mended ? 0 : 0.12F),
                                            .lamplight = painter.lamplight.on(figure.foot + skyward)});
  }
}

// Open, it turns in a shaft of light. Won, or shut and of grey stone, it shows only while he is near, so that
// what is left to do stands out.
void DoorwayFigures::draw_miniature(const Painter& painter, const Figure& figure, glm::vec3 at) {
  const bool is_open = figure.standing == Standing::open || figure.standing == Standing::skipped;
  const float named = figure.named.at(painter.blend);
  const float size = figure.risen.at(painter.blend) *
                     ((is_open ? 2.3F : 1.6F * figure.neared.at(painter.blend)) + 0.5F * named);
  if (size < 0.02F) return;
  const glm::mat4 where =
      placed(at, {0, is_open ? 20 * std::sin(painter.seconds() * 0.6F + at.x) : 0, 0}, glm::vec3(size));
  if (figure.standing == Standing::shut) {
    painter.frame.ground.add(figure.miniature, {.transform = where, .tint = faded(dust, 0.85F), .glow = 0});
  } else {
    painter.frame.level.solids.add(figure.miniature, {where});
  }
}

void DoorwayFigures::draw_doorway(const Painter& painter, const Doorway& doorway, const Figure& figure) {
  if (!painter.frame.view.may_see({figure.foot, 6})) return;
  if (!doorway.model.empty()) draw_model(painter, doorway, figure);
  const float risen = figure.risen.at(painter.blend);
  if (risen < 0.02F) return;
  Stage& stage = painter.frame.level;
  const SharedLevel beyond = painter.content().campaign.find(doorway.level);
  const bool is_way = beyond && painter.content().campaign.is_district(*beyond);
  const bool is_ring = doorway.model.empty() && doorway.thing == ThingId::none;
  if (is_ring) draw_ring(painter, figure, is_way);
  const glm::vec3 over =
      figure.foot + skyward * ((doorway.thing == ThingId::none ? 1.75F : 2.3F) + painter.bob(figure.foot.x));
  if (figure.miniature) draw_miniature(painter, figure, over);
  const Cell cell = place_of(painter.visit, doorway).value_or(Footing{doorway.cell}).cell;
  painter.frame.pickables.push_back({{figure.foot + skyward * doorway_middle, doorway_radius * risen}, cell});
  if (figure.miniature && (figure.standing == Standing::open || figure.standing == Standing::skipped))
    painter.frame.pickables.push_back({{over + skyward * 0.2F, 0.7F * risen}, cell});

  const Colour colour = painter.hue(is_way ? Hue::noun : Hue::verb);
  const float pulse = 0.85F + 0.15F * std::sin(painter.seconds() * 2 + figure.foot.x);
  const Sketch ground = Painter::lying_flat(stage.glows, figure.foot + skyward * 0.06F);
  const bool is_calling = figure.standing == Standing::open && !is_way;
  ground.ring({}, 0.42F, is_calling ? 0.1F : 0.05F, {is_calling ? colour : faded(Colour{}, 0.45F)});
  if (is_calling) {
    // Light alone is lost on pale ground, so the shaft has a body too.
    const Sketch shaft(painter.glows_at(over), figure.foot, painter.frame.view.right, skyward);
    shaft.wash({-0.4F, 0}, {0.4F, 4.5F}, faded(colour, 0.55F * pulse), faded(colour, 0));
    shaft.patch({{-0.9F, 0}, {-1, 0}}, {{0.9F, 6}, {1, 1}}, light(colour, pulse));
    ground.dot({}, 1.3F, light(colour, 0.5F * pulse));
    painter.shine(over - skyward * 0.6F, 2.8F, colour, pulse);
  }
  for (int i = 0; i < blooms && figure.standing == Standing::won && doorway.thing == ThingId::none; ++i) {
    Random random(doorway.cell.x, doorway.cell.y, i);
    const Vec2 way =
        toward(360.0F / blooms * static_cast<float>(i) + random.around(15)) * random.between(0.6F, 0.95F);
    const glm::vec3 at = figure.foot + glm::vec3(way.x, 0, way.y);
    if (static_cast<float>(painter.visit.level()->terrain.under(at).height) == at.y)
      painter.model(painter.frame.ground, "blossom",
                    {placed(at, {0, random.around(180), 0}, glm::vec3(random.between(0.8F, 1.3F)))});
  }
  if (const float named = figure.named.at(painter.blend); named > 0.02F) {
    painter.frame.labels.push_back({{over + skyward * 0.2F, 1},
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
