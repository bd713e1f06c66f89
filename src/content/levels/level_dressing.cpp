// Reads what is no part of the puzzle: the look, and the orbs and doorways that lead elsewhere.

#include <algorithm>

#include "base/integers.hpp"
#include "content/content.hpp"
#include "content/levels/level_builder.hpp"
#include "content/toml/grid_text.hpp"

namespace rephrased {
namespace {

constexpr int widest_margin = 20;

// A thin, high ridge was built; ground at the water line is sand; the rest is as usual in the place.
Cover natural_cover(const Ground& ground, Cell cell, Cover usual) {
  const int height = ground.height(cell);
  if (ground.is_void(cell)) return Cover::none;
  if (height == 0 || ground[cell].marked_water) return Cover::bed;
  const auto is_far_below = [&](Cell side) {
    return !ground.is_void(cell + side) && ground.height(cell + side) <= height - 2;
  };
  if ((is_far_below({1, 0}) && is_far_below({-1, 0})) || (is_far_below({0, 1}) && is_far_below({0, -1})))
    return Cover::masonry;
  const bool is_bank = height == 1 && std::ranges::any_of(four_sides, [&](Cell side) {
                         return ground.height(cell + side) == 0;
                       });
  return is_bank && usual == Cover::grass ? Cover::sand : usual;
}

Terrain natural_terrain(const Level& level, Cover usual) {
  Terrain terrain{level.ground.width(), level.ground.depth()};
  for (int y = 0; y < terrain.depth; ++y) {
    for (int x = 0; x < terrain.width; ++x) {
      const Cover cover = natural_cover(level.ground, {x, y}, usual);
      terrain.patches.push_back(cover == Cover::none ? Patch{} : Patch{cover, level.ground.height({x, y})});
    }
  }

  const auto clear = [&terrain](Cell cell, bool pave) {
    if (!terrain.contains(cell)) return;
    Patch& patch = terrain.edit(cell);
    patch.bare = true;
    if (pave && patch.cover == Cover::grass) patch.cover = Cover::paving;
  };
  for (const Birth& birth : level.things) clear(birth.thing.cell, false);
  for (const Sensor& sensor : level.sensors) clear(sensor.place.cell, false);
  for (const Listener& listener : level.listeners) clear(listener.place.cell, false);
  for (const Gate& gate : level.gates) clear(gate.place.cell, true);
  for (const PlacedWord& rune : level.runes) clear(rune.place.cell, false);
  for (const PlacedWord& pedestal : level.pedestals) clear(pedestal.place.cell, false);
  for (const Slot& slot : level.slots) clear(slot.place.cell, true);
  for (const Footing& unlock : level.unlocks) clear(unlock.cell, true);
  clear(level.goal, true);
  return terrain;
}

void read_surface(const Value& value, Terrain& terrain) {
  constexpr std::string_view letters = "gspm";
  const auto rows = read_grid(value, ".gspm",
                              "g is grass, s sand, p paving, m masonry, and . leaves the choice to the game");
  if (!rows || terrain.patches.empty()) return;
  if (std::ssize(*rows) != terrain.depth || std::ssize(rows->front()) != terrain.width) {
    return value.fault(
        fmt::format("the surface must be the size of the ground: {} x {}", terrain.width, terrain.depth));
  }
  for (int y = 0; y < terrain.depth; ++y) {
    for (int x = 0; x < terrain.width; ++x) {
      const std::size_t letter = letters.find((*rows)[y][x]);
      Cover& cover = terrain.edit({x, y}).cover;
      if (letter != std::string_view::npos && cover != Cover::none) cover = static_cast<Cover>(letter + 1);
    }
  }
}

// Scenery and bells may stand out in the sea.
std::optional<Cell> read_nearby_cell(const Value& value) {
  const std::optional<Cell> cell = value.cell();
  if (!cell) return std::nullopt;
  if (std::min(cell->x, cell->y) >= -widest_margin &&
      std::max(cell->x, cell->y) < largest_side + widest_margin)
    return cell;
  value.fault(fmt::format("each number of this cell must be from {} to {}", -widest_margin,
                          largest_side + widest_margin - 1));
  return std::nullopt;
}

std::optional<Cell> read_standing_cell(const Entry& entry, std::string_view what, Terrain& terrain) {
  const std::optional<Cell> cell = entry["at"].cell();
  if (!cell) return std::nullopt;
  if (terrain[*cell].cover == Cover::none) {
    entry["at"].fault(fmt::format("{} must stand on ground", what));
    return std::nullopt;
  }
  terrain.edit(*cell).bare = true;
  return cell;
}

// Open sea near the coast, where a bell is in view and hides nothing; those near the start and not before it
// first.
std::vector<Cell> places_for_bells(const Terrain& terrain, Cell start) {
  constexpr int margin = 3;
  constexpr glm::vec3 to_eye{-0.565F, 0.6F, 0.565F};
  const auto is_land = [&](Cell cell) { return terrain[cell].cover != Cover::none; };
  std::vector<Cell> places;
  for (int y = -margin; y < terrain.depth + margin; ++y) {
    for (int x = -margin; x < terrain.width + margin; ++x) {
      bool is_clear = !is_land({x, y}) && std::ranges::none_of(terrain.scenery, [&](const Scenery& other) {
        return steps_between(other.cell, {x, y}) < 2;
      });
      for (int step = 0; step <= 3 && is_clear; ++step) {
        is_clear = std::ranges::none_of(here_and_beside, [&](Cell side) {
          return is_land(Cell{x + step, y - step} + side);
        });
      }
      if (is_clear && !terrain.hides(middle_of({x, y}, 0.4F), to_eye)) places.push_back({x, y});
    }
  }
  std::ranges::stable_sort(places, {}, [&](Cell cell) {
    const Cell away = cell - start;
    return length_of(away.x * 10, away.y * 10) + 15 * std::max(away.y - away.x, 0);
  });
  return places;
}

// On screen.
bool would_overlap(Cell a, Cell b) {
  return std::abs(a.x + a.y - b.x - b.y) < 3 && std::abs(a.x - a.y - b.x + b.y) < 5;
}

void hang_other_bells(LevelFile& file) {
  const std::vector<WordId> voice = file.level.voice.value_or(std::vector<WordId>{});
  if (file.bells.size() >= voice.size() || file.is_region) return;
  std::vector<Cell> places = places_for_bells(file.terrain, file.level.start);
  for (const WordId word : voice) {
    std::erase_if(places, [&](Cell cell) {
      return std::ranges::any_of(file.bells,
                                 [&](const Bell& bell) { return would_overlap(bell.cell, cell); });
    });
    if (std::ranges::count(file.bells, word, &Bell::word) > 0) continue;
    file.bells.push_back(
        {word, places.empty() ? Cell{2 * static_cast<int>(file.bells.size()), -5} : places.front()});
  }
}

// The rules see a column there, and the eye does not.
void make_solid(const Scenery& scenery, int metres, LevelBuilder& builder) {
  Ground& ground = builder.level.ground;
  for (int i = 0; i < scenery.size.x * scenery.size.y; ++i) {
    const Cell cell = scenery.cell + Cell{i % scenery.size.x, i / scenery.size.x};
    if (ground.is_void(cell)) continue;
    Patch& patch = builder.file.terrain.edit(cell);
    patch.bare = true;
    ground.edit(cell).height = static_cast<std::int8_t>(patch.height + metres);
  }
}

}  // namespace

void place_scenery(const Entry& entry, LevelBuilder& builder) {
  const std::optional<std::string> model = entry.reference("model");
  const std::optional<Cell> cell = read_nearby_cell(entry["at"]);
  const float turn = entry.number("turn");
  const float scale = entry.number("scale");
  const Cell size = entry["size"].cell().value_or(Cell{1, 1});
  const std::optional<float> height = entry["height"] ? std::optional(entry.number("height")) : std::nullopt;
  const Tenure tenure = read_tenure(entry);
  const int solid = entry.whole("solid").value_or(0);
  if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > widest_margin)
    return entry["size"].fault(fmt::format("a size is [columns, rows], each from 1 to {}", widest_margin));
  if (!model || !cell) return;
  const Scenery& scenery =
      builder.file.terrain.scenery.emplace_back(Scenery{*model, *cell, turn, scale, size, height, tenure});
  if (solid > 0) make_solid(scenery, solid, builder);
  builder.scenery_triangles += most_triangles_of(builder.content.models.at(*model));
}

void place_orb(const Entry& entry, LevelBuilder& builder) {
  if (const auto cell = read_standing_cell(entry, "an orb", builder.file.terrain))
    builder.file.orbs.push_back(*cell);
}

void place_doorway(const Entry& entry, LevelBuilder& builder) {
  const std::string level = to_lower(entry.text("level"));
  Doorway doorway{level,
                  {},
                  entry.reference("model").value_or(""),
                  entry.number("turn"),
                  builder.read_thing_id(entry["thing"]).value_or(ThingId::none),
                  read_script(entry["solution"])};
  const std::optional<Cell> cell = read_standing_cell(entry, "a doorway", builder.file.terrain);
  if (!cell) return;
  doorway.cell = *cell;
  builder.file.doorways.push_back(std::move(doorway));
}

void place_bell(const Entry& entry, LevelBuilder& builder) {
  const std::optional<WordId> word = entry.word("word");
  const std::optional<Cell> cell = read_nearby_cell(entry["at"]);
  if (word && std::ranges::count(builder.level.voice.value_or(std::vector<WordId>{}), *word) == 0) {
    entry["word"].fault(
        fmt::format("{} has a bell, but is not in the level's voice", builder.lexicon[*word].name));
  } else if (word && cell) {
    builder.file.bells.push_back({*word, *cell});
  }
}

void read_dressing(const Entry& root, LevelBuilder& builder) {
  LevelFile& file = builder.file;
  file.place = root.reference("place").value_or(file.place);
  file.camera.showcase = root.choice("showcase", file.camera.showcase);
  file.terrain = natural_terrain(file.level, builder.content.places.at(file.place).cover);
  read_surface(root.table()["surface"], file.terrain);
  builder.place(root.table(), FurnitureKind::Stage::dressing);
  if (constexpr std::size_t most = 15 * most_model_triangles; builder.scenery_triangles > most)
    root.table()["scenery"].fault(fmt::format("the scenery is over the limit of {} triangles", most));
  hang_other_bells(file);
}

}  // namespace rephrased
