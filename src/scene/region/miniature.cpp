#include "scene/region/miniature.hpp"

#include <algorithm>

#include "world/things/matter.hpp"

namespace rephrased {

namespace {

void add_block(Mesh& mesh, Cell cell, float low, float high, Colour colour, float glow = 0) {
  Shaper(mesh, placed(middle_of(cell, (low + high) / 2)),
         {.colour = colour, .glow = glow, .material = Material::plain})
      .box({1, high - low, 1}, 0);
}

Hue hue_of(Cover cover) {
  return cover == Cover::grass                         ? Hue::grass
         : cover == Cover::sand || cover == Cover::bed ? Hue::sand
                                                       : Hue::stone;
}

}  // namespace

Mesh miniature_of(const LevelFile& level, const ModelKit& models) {
  constexpr std::size_t most_parts = 600;
  const Content& content = *level.content;
  const Palette& palette = content.places.at(level.place).palette;
  const Terrain& terrain = level.terrain;
  Mesh whole;
  std::vector<Cell> land = terrain.land();
  land.resize(std::min(land.size(), most_parts));
  for (const Cell cell : land) {
    const auto top = static_cast<float>(terrain[cell].height);
    add_block(whole, cell, -0.6F, top - 0.3F, palette[Hue::cliff], 0.15F);
    add_block(whole, cell, top - 0.3F, top,
              shaded(palette[hue_of(terrain[cell].cover)], (cell.x + cell.y) % 2 == 0 ? 1.05F : 0.94F), 0.2F);
  }
  for (const Birth& birth :
       std::span(level.level.things).first(std::min(level.level.things.size(), most_parts))) {
    const Thing& thing = birth.thing;
    const std::string& model = content.words.art_of(thing.noun).thing_model;
    const auto foot = static_cast<float>(thing.height);
    if (thing.has(Trait::liquid)) add_block(whole, thing.cell, foot, foot + 0.9F, palette[Hue::water], 0.3F);
    if (!model.empty()) append(whole, models[model], placed(middle_of(thing.cell, foot)));
  }
  Shaper(whole,
         placed(middle_of(level.level.goal,
                          static_cast<float>(std::max(terrain[level.level.goal].height, 0)) + 0.9F)),
         {.colour = rgb(0xff4f7e), .glow = 0.7F})
      .ball({0.9F, 1.3F, 0.9F}, 4);

  const glm::vec3 size(terrain.width, 0, terrain.depth);
  Mesh small;
  append(small, whole,
         placed({}, {}, glm::vec3(1 / glm::length(size))) * placed(glm::vec3(0, 0.6F, 0) - size / 2.0F));
  return small;
}

}  // namespace rephrased
