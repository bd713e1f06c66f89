#include "content/level_site.hpp"

#include "world/matter.hpp"

namespace rephrased {

std::vector<Value> LevelSite::limited(const Value& list) {
  constexpr std::size_t most_fixtures = 1000;
  std::vector<Value> items = list.items();
  if (items.size() <= most_fixtures) return items;
  items[most_fixtures].fault(
      concat("there are ", items.size(), " of ", quote(list.key()), "; the limit is ", most_fixtures));
  return {};
}

bool LevelSite::is_inside(const Value& value, Cell cell) const {
  const Ground& ground = level.ground;
  if (ground.width() > 0 && !ground.contains(cell)) {
    value.fault(concat(toml_cell(cell), " is outside the level, which runs from [0, 0] to ",
                       toml_cell({ground.width() - 1, ground.depth() - 1})));
  }
  return ground.contains(cell);
}

std::optional<Cell> LevelSite::read_cell(const Value& value) const {
  const std::optional<Cell> cell = value.cell();
  return cell && is_inside(value, *cell) ? cell : std::nullopt;
}

std::optional<Footing> LevelSite::shelf_at(const Value& value, std::optional<Cell> cell) const {
  if (!cell) return std::nullopt;
  if (level.ground.is_void(*cell)) {
    value.fault(concat(toml_cell(*cell), " is a void, with no ground to stand on"));
    return std::nullopt;
  }
  const auto stack = stacks.find(*cell);
  const bool flooded = stack != stacks.end() && stack->second.front().has(Trait::liquid);
  return Footing{*cell, flooded ? top_of(stack->second.front()) : level.ground.height(*cell)};
}

std::optional<ThingId> LevelSite::read_thing_id(const Value& value) const {
  const std::optional<std::string> id = value.text();
  if (!id) return std::nullopt;
  if (const auto found = ids.find(std::string(trim(*id))); found != ids.end()) return found->second;
  std::vector<std::string_view> known;
  for (const auto& entry : ids) known.push_back(entry.first);
  const std::optional<std::size_t> index = value.one_of("id", known);
  return index ? std::optional(ids.at(std::string(known[*index]))) : std::nullopt;
}

int LevelSite::read_device_id(const Value& value) const {
  const std::optional<ThingId> id = read_thing_id(value);
  const int device = id ? level.things[index_of(*id)].device : no_device;
  if (id && device == no_device) value.fault(concat(quote(*value.text()), " is a thing, but no device"));
  return device;
}

}  // namespace rephrased
