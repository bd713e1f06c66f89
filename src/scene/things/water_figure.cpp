#include "scene/things/water_figure.hpp"

#include "mesh/terrain.hpp"
#include "world/things/matter.hpp"

namespace rephrased {
namespace {

// Water lies this far below the top of its cell, so that a bank stands clear of it. Ice nearly fills the
// cell.
constexpr float freeboard = 0.14F;

SharedMesh quad(glm::vec3 corner, glm::vec3 across, glm::vec3 along) {
  Mesh mesh;
  for (const glm::vec2 at : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
    mesh.push_back({corner + across * at.x + along * at.y, glm::cross(across, along)});
  }
  return std::make_shared<const Mesh>(std::move(mesh));
}

const SharedMesh& top_face() {
  static const SharedMesh mesh = quad({-0.5F, 0, 0.5F}, {1, 0, 0}, {0, 0, -1});
  return mesh;
}

// Hangs one metre down from the origin, facing north.
const SharedMesh& side_face() {
  static const SharedMesh mesh = quad({0.5F, -1, 0}, {-1, 0, 0}, {0, 1, 0});
  return mesh;
}

// The same, but it curves out, to clear the rock under it.
const SharedMesh& fall_face() {
  static const SharedMesh mesh = [] {
    constexpr int strips = 5;
    const auto edge = [](int i) {
      const float part = static_cast<float>(i) / strips;
      return glm::vec3(0.5F, -part * part, -0.42F * part);
    };
    Mesh all;
    for (int i = 0; i < strips; ++i) {
      const SharedMesh strip = quad(edge(i + 1), {-1, 0, 0}, edge(i) - edge(i + 1));
      for (Vertex corner : *strip) {
        corner.normal = {0, 0, -1};
        all.push_back(corner);
      }
    }
    return std::make_shared<const Mesh>(std::move(all));
  }();
  return mesh;
}

bool joins(const VisitView& visit, const Thing& thing, Cell side) {
  bool joined = false;
  for (const ThingId id : visit.world().things.in_cell(thing.cell + side)) {
    const Thing& other = visit.world().things[id];
    joined =
        joined || (is_present(other) && other.noun == thing.noun && other.size == thing.size &&
                   other.height == thing.height && (other.is(Status::frozen) || !thing.is(Status::frozen)));
  }
  return joined && thing.size != Size::small;
}

}  // namespace

bool spills(const Rules& rules, const Thing& thing, Cell side) {
  const Ground& ground = rules.level.ground;
  return thing.has(Trait::liquid) && thing.size != Size::small && ground.is_void(thing.cell + side) &&
         thing.height == ground.height(thing.cell);
}

void draw_water(const Painter& painter, ThingId id, const WaterLook& look) {
  const Rules& rules = painter.visit.rules();
  const Thing& thing = painter.visit.world().things[id];
  const float width = std::min(look.scale.x, 1.0F);
  const float tall = look.scale.y - freeboard * (1 - 0.8F * std::max(look.frost, look.halted)) * width;
  const glm::vec3 top = look.foot + skyward * tall;
  const Cell way = thing.flows ? ahead(thing.facing) : Cell{};
  const Colour tint =
      look.flash > 0.05F ? faded(Colour{}, look.flash * 0.7F) : faded(rgb(0x6b4c30), look.dirt * 0.6F);
  Instance surface{placed(top, {}, glm::vec3(width)),      tint, 0, look.frost, look.opacity, {},
                   {way.x, way.y, look.halted, look.clock}};
  for (int i = 0; i < 4; ++i) {
    const Cell side = four_sides[i];
    if (joins(painter.visit, thing, side)) continue;
    const int bank = rules.level.ground.height(thing.cell + side);
    surface.marks[i] = 1;
    if (static_cast<float>(bank) >= top.y) continue;

    const bool pours = side == way && bank < thing.height;
    const bool falls = pours || spills(rules, thing, side);
    const float foot = rules.level.ground.is_void(thing.cell + side) ? sea_level : static_cast<float>(bank);
    Instance face = surface;
    face.transform = placed(top + outward(side) * (width / 2), {0, -90 * static_cast<float>(i), 0},
                            {width, falls ? (top.y - foot) * 1.03F : tall, 1});
    face.glow = falls ? 1 : 0;

    painter.frame.water.add(falls ? fall_face() : side_face(), face);
  }
  painter.frame.water.add(top_face(), surface);
}

void draw_shallows(const Painter& painter, Cell cell) {
  const Ground& ground = painter.visit.rules().level.ground;
  Instance surface{.transform = placed(middle_of(cell, static_cast<float>(ground.height(cell)) + 0.05F)),
                   .glow = 0,
                   .flow = {0, 0, 0, painter.seconds()}};
  for (int i = 0; i < 4; ++i) {
    const Column other = ground[cell + four_sides[i]];
    surface.marks[i] = other.marked_water && other.height == ground.height(cell) ? 0 : 1;
  }
  painter.frame.water.add(top_face(), surface);
}

void draw_wet_top(const Painter& painter, glm::vec3 top) {
  painter.frame.water.add(top_face(), {.transform = placed(top + skyward * 0.05F),
                                       .glow = 0,
                                       .marks = glm::vec4(1),
                                       .flow = {0, 0, 0, painter.seconds()}});
}

}  // namespace rephrased
