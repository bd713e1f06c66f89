#include "content/levels/level_builder.hpp"

#include "base/text.hpp"
#include "world/things/matter.hpp"

namespace rephrased {

void LevelBuilder::place(const Value& root, FurnitureKind::Stage stage) {
  for (const FurnitureKind& kind : furniture_kinds()) {
    const std::vector<Value> tables = kind.stage == stage ? root[kind.name].items() : std::vector<Value>{};
    const std::size_t things =
        kind.stage == FurnitureKind::Stage::things ? tables.size() + map_water.size() : 0;
    if (kind.stage == stage && things > most_things) {
      root[kind.name].fault(
          fmt::format("the level has {} things, counting each ~; the limit is {}", things, most_things));
    } else if (tables.size() > kind.most) {
      tables[kind.most].fault(
          fmt::format("there are {} of {}; the limit is {}", tables.size(), quote(kind.name), kind.most));
    } else {
      for (const Value& table : tables) kind.place({table, kind.keys, content}, *this);
    }
  }
}

bool LevelBuilder::is_inside(const Value& value, Cell cell) const {
  const Ground& ground = level.ground;
  if (ground.width() > 0 && !ground.contains(cell)) {
    value.fault(fmt::format("{} is outside the level, which runs from [0, 0] to {}", toml_cell(cell),
                            toml_cell({ground.width() - 1, ground.depth() - 1})));
  }
  return ground.contains(cell);
}

std::optional<Cell> LevelBuilder::read_cell(const Value& value) const {
  const std::optional<Cell> cell = value.cell();
  return cell && is_inside(value, *cell) ? cell : std::nullopt;
}

std::optional<Footing> LevelBuilder::fixture_place_at(const Value& value, std::optional<Cell> cell) const {
  if (!cell) return std::nullopt;
  if (level.ground.is_void(*cell)) {
    value.fault(fmt::format("{} is a void, with no ground to stand on", toml_cell(*cell)));
    return std::nullopt;
  }
  const auto stack = stacks.find(*cell);
  const bool flooded = stack != stacks.end() && stack->second.front().has(Trait::liquid);
  return Footing{*cell, flooded ? top_of(stack->second.front()) : level.ground.height(*cell)};
}

std::optional<ThingId> LevelBuilder::read_thing_id(const Value& value) const {
  const std::optional<std::string> id = value.text();
  if (!id) return std::nullopt;
  if (const auto found = ids.find(std::string(trim(*id))); found != ids.end()) return found->second;
  std::vector<std::string_view> known;
  for (const auto& entry : ids) known.push_back(entry.first);
  const std::optional<std::size_t> index = value.one_of("id", known);
  return index ? std::optional(ids.at(std::string(known[*index]))) : std::nullopt;
}

int LevelBuilder::read_device_id(const Value& value) const {
  const std::optional<ThingId> id = read_thing_id(value);
  const int device = id ? level.things[index_of(*id)].device : no_device;
  if (id && device == no_device)
    value.fault(fmt::format("{} is a thing, but no device", quote(*value.text())));
  return device;
}

LevelScript read_script(const Value& value) {
  const std::string text = value.text_or("");
  const auto line_ends = static_cast<int>(split(text, '\n').size()) - 1;
  return {text, std::max(value.line(), value.last_line() - line_ends)};
}

Tenure read_tenure(const Entry& entry) {
  return {to_lower(entry.text("after")), to_lower(entry.text("until"))};
}

}  // namespace rephrased
