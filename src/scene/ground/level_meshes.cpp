#include "scene/ground/level_meshes.hpp"

#include <algorithm>

#include "scene/region/miniature.hpp"

namespace rephrased {

namespace {

Surroundings surroundings_of(const LevelFile& level) {
  Surroundings all{.is_region = level.is_region};
  for (const Bell& bell : level.bells) all.footholds.push_back(bell.cell);
  for (const Side side : {Side::west, Side::east}) {
    const std::optional<Join> join = level.content->campaign.join_of(level, side);
    if (!join) continue;
    (side == Side::west ? all.joins_west : all.joins_east) = true;
    const Terrain& other = join->to->terrain;
    for (const Cell cell : other.land()) {
      if (std::ranges::any_of(four_sides, [&](Cell each) { return other[cell + each].cover == Cover::none; }))
        all.other_coasts.push_back(cell + join->offset);
    }
  }
  return all;
}

// The kit builds a model when it is first wanted, which should not be in the middle of a walk.
void build_in_advance(const LevelFile& level, const ModelKit& models) {
  const Content& content = *level.content;
  std::vector<std::string> names{"blossom",   "plaque",    "gate",  "memory_orb",
                                 "rune_noun", "rune_verb", "flame", "sol"};
  for (const Doorway& doorway : level.doorways) names.push_back(doorway.model);
  for (const WordId word : content.words.lexicon.ids())
    names.push_back(content.words.art_of(word).thing_model);
  for (const Lore& lore : level.lore) {
    if (lore.kind != Lore::Kind::person) {
      names.push_back(lore.model);
      continue;
    }
    for (const Tableau::Figure& figure : content.tableaux.at(lore.model).figures)
      names.push_back(figure.model);
  }
  for (const std::string& name : names) {
    if (!name.empty()) models[name];
  }
}

}  // namespace

LevelMeshes::LevelMeshes(const LevelFile& level)
    : models(level.content->models, level.content->places.at(level.place).palette),
      diorama(build_diorama(level.terrain, surroundings_of(level), level.content->places.at(level.place),
                            models)) {
  const Content& content = *level.content;
  for (const Doorway& doorway : level.doorways) {
    const SharedLevel beyond = content.campaign.find(doorway.level);
    const bool is_puzzle = beyond && beyond->doorways.empty();
    miniatures.push_back(is_puzzle ? std::make_shared<const Mesh>(miniature_of(*beyond, models)) : nullptr);
  }
  if (level.is_region) build_in_advance(level, models);
}

}  // namespace rephrased
