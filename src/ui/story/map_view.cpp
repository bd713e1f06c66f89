#include "ui/story/map_view.hpp"

#include <algorithm>

#include "game/menus/story_rows.hpp"

namespace rephrased {

namespace {

constexpr Colour won_pink = rgb(0xff4f7e);

// A unit of `plan` is a cell, and y runs north.
void draw_land(const Sketch& plan, const LevelFile& region, float opacity, bool is_plain) {
  const Palette& palette = region.content->places.at(region.place).palette;
  const Terrain& terrain = region.terrain;
  const auto colour_at = [&](Cell cell) {
    const Patch& patch = terrain[cell];
    if (patch.cover == Cover::none) return Colour{0, 0, 0, 0};
    if (is_plain) return faded(palette[Hue::cliff], opacity);
    const Hue hue = patch.cover == Cover::bed     ? Hue::water
                    : patch.cover == Cover::grass ? Hue::grass
                    : patch.cover == Cover::sand  ? Hue::sand
                                                  : Hue::stone;
    return faded(
        shaded(palette[hue],
               std::min(0.55F + 0.09F * static_cast<float>(region.level.ground.height(cell)), 1.05F)),
        opacity);
  };
  for (int y = 0; y < terrain.depth; ++y) {
    for (int x = 0, from = 0; x < terrain.width; ++x) {
      const Colour colour = colour_at({x, y});
      if (colour == colour_at({x + 1, y})) continue;
      if (colour.a > 0)
        plan.wash({static_cast<float>(from), static_cast<float>(-y - 1)},
                  {static_cast<float>(x + 1), static_cast<float>(-y)}, colour, colour);
      from = x + 1;
    }
  }
}

Vec2 on_plan(Cell cell) {
  return {static_cast<float>(cell.x) + 0.5F, -static_cast<float>(cell.y) - 0.5F};
}

// Each kind differs in shape as well as in colour.
void draw_mark(const Page& page, Vec2 at, Standing standing) {
  if (standing == Standing::hidden) return;
  page.sketch.dot(at, 10, {dusk});
  if (standing == Standing::won) return page.sketch.at(at, 1, 45).box({-5, -5}, {5, 5}, 1, {won_pink});
  standing == Standing::shut ? page.sketch.ring(at, 5, 1.8F, {pewter})
                             : page.sketch.dot(at, 7, {page.content.palette[Hue::verb]});
}

void draw_river(const Page& page, const VisitView& visit, const LevelFile& chosen, const Box& box) {
  const Campaign& campaign = visit.content().campaign;
  const LevelFile* first = &chosen;
  for (std::optional<Join> west; (west = campaign.join_of(*first, Side::west));) first = west->to.get();
  std::vector<std::pair<const LevelFile*, Cell>> river{{first, {0, -first->level.start.y}}};
  for (std::optional<Join> east; (east = campaign.join_of(*river.back().first, Side::east));)
    river.emplace_back(east->to.get(), river.back().second + east->offset);
  const float scale = std::min(
      box.size().x / static_cast<float>(river.back().second.x + river.back().first->terrain.width), 2.0F);
  const float middle = static_cast<float>(river.back().second.y + river.back().first->level.goal.y) / 2;
  for (const auto& [region, origin] : river) {
    const Sketch plan = page.sketch.at(
        box.at({0, 0.5F}) + Vec2{static_cast<float>(origin.x), middle - static_cast<float>(origin.y)} * scale,
        scale);
    draw_land(plan, *region, visit.campaign_progress().has_visited(*region) ? 1 : 0.14F, true);
    if (region == &chosen)
      page.arrow(
          box.at({0, 0}) +
              Vec2{static_cast<float>(origin.x) + static_cast<float>(region->terrain.width) / 2, 0} * scale,
          0, page.content.palette[Hue::verb]);
  }
}

}  // namespace

void draw_map(const Page& page, const VisitView& visit, int chapter, const Box& box, float seconds) {
  const Campaign& campaign = visit.content().campaign;
  const LevelFile& region = *campaign.chapters[chapter - 1].district;
  page.panel(box, 1.06F);
  draw_river(page, visit, region, {box.at({0.04F, 0.82F}), box.at({0.96F, 0.98F})});

  const Box room{box.at({0.04F, 0.12F}), box.at({0.96F, 0.78F})};
  const Vec2 cells{static_cast<float>(region.terrain.width), static_cast<float>(region.terrain.depth)};
  const float scale = std::min(room.size().x / cells.x, room.size().y / cells.y);
  const Vec2 corner = room.at({0.5F, 0.5F}) + Vec2{-cells.x, cells.y} * (scale / 2);
  draw_land(page.sketch.at(corner, scale), region, 1, false);
  for (const Doorway& doorway : region.doorways)
    draw_mark(page, corner + on_plan(doorway.cell) * scale,
              visit.campaign_progress().standing_of(*campaign.find(doorway.level)));
  for (const Lore& lore : region.lore) {
    if (lore.kind != Lore::Kind::secret || visit.notebook().has_found(region, lore)) continue;
    // Only roughly, so that there is still something to find.
    const Vec2 at = corner + on_plan({lore.cell.x / 4 * 4 + 2, lore.cell.y / 4 * 4 + 2}) * scale;
    page.sketch.dot(at, 26, mist(dusk, 1));
    page.write("?", at, plain(24));
  }
  if (visit.level().get() == &region) {
    const Vec2 at = corner + on_plan(visit.world().sol.at.cell()) * scale;
    page.sketch.ring(at, 12 + 2 * std::sin(seconds * 4), 2.5F, {paper});
    page.sketch.dot(at, 5, {rgb(0xe8402f)});
  }
  Vec2 at = box.at({0.08F, 0.06F});
  for (const Standing standing : {Standing::won, Standing::open, Standing::shut}) {
    const std::string name = page.content.texts(fmt::format("map.{}", enum_name(standing)));
    draw_mark(page, at, standing);
    page.write(name, at + Vec2{14, 0}, plain(18, pewter), 0);
    at.x += page.width(name, plain(18)) + 44;
  }
}

}  // namespace rephrased
