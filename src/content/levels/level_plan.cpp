#include "content/levels/level_plan.hpp"

#include <algorithm>

#include "content/levels/furniture_kinds.hpp"
#include "content/toml/toml_values.hpp"

namespace rephrased {

std::optional<LevelPlan> read_level_plan(std::string_view text, const std::string& file, Faults& faults) {
  std::optional<Datum> root = parse_toml(text, file, faults);
  if (!root) return std::nullopt;
  LevelPlan plan;
  for (auto& [key, datum] : std::get<Table>(root->value)) {
    // What is no list of tables is left for the builder to complain of.
    auto* items = std::get_if<List>(&datum.value);
    const auto is_table = [](const Datum& item) { return std::holds_alternative<Table>(item.value); };
    if (find_furniture_kind(to_lower(key)) == nullptr || items == nullptr ||
        !std::ranges::all_of(*items, is_table)) {
      plan.keys.emplace_back(key, std::move(datum));
      continue;
    }
    for (Datum& item : *items)
      plan.furniture.push_back({key, std::get<Table>(std::move(item.value)), item.begin.line});
  }
  return plan;
}

Datum as_datum(const LevelPlan& plan) {
  Table root = plan.keys;
  const std::size_t own = root.size();
  for (const Furniture& each : plan.furniture) {
    Datum item(each.keys);
    item.begin.line = item.end.line = each.line;
    auto list = std::find_if(root.begin() + static_cast<std::ptrdiff_t>(own), root.end(),
                             [&each](const auto& entry) { return entry.first == each.kind; });
    if (list == root.end()) {
      list = root.emplace(list, each.kind, List{});
      list->second.begin = item.begin;
    }
    std::get<List>(list->second.value).push_back(std::move(item));
  }
  return root;
}

std::string write_level(const LevelPlan& plan) {
  std::string text;
  for (const auto& [key, datum] : plan.keys) {
    const auto* lines = std::get_if<std::string>(&datum.value);
    const bool has_lines = lines != nullptr && lines->ends_with('\n');
    text +=
        fmt::format("{} = {}\n", toml_key(key), has_lines ? toml_lines(lines_of(*lines)) : toml_value(datum));
  }
  for (const Furniture& each : plan.furniture) {
    text += fmt::format("\n[[{}]]\n", each.kind);
    for (const auto& [key, datum] : each.keys)
      text += fmt::format("{} = {}\n", toml_key(key), toml_value(datum));
  }
  return text;
}

}  // namespace rephrased
