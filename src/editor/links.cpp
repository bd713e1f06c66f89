#include "editor/links.hpp"

#include "base/text.hpp"
#include "content/levels/furniture_kinds.hpp"
#include "editor/level_edits.hpp"

namespace rephrased {
namespace {

void add_locks(const TomlNode& altar, std::vector<Opener>& openers) {
  Cell cell = *altar.find("at")->cell();
  for (const TomlNode& row : altar.find("slots")->children) {
    for (int x = 0; x < std::ssize(row.children); ++x) {
      const Cell at = cell + Cell{x, 0};
      if (to_lower(trim(row.children[x].text)).starts_with("lock"))
        openers.push_back({fmt::format("lock slot {}", toml_cell(at)), toml_cell(at), at});
    }
    ++cell.y;
  }
}

}  // namespace

std::vector<Opener> openers_of(const TomlText& toml) {
  std::vector<Opener> openers;
  for (const Item& item : placed_items(toml)) {
    const TomlNode& table = *toml.find(item);
    const Cell cell = *table.find("at")->cell();
    if (find_furniture_kind(item.list)->opens_gates)
      openers.push_back({fmt::format("{} {}", item.list, toml_cell(cell)), toml_cell(cell), cell});
    if (item.list == "altar") add_locks(table, openers);
    if (const TomlNode* id = table.find("id")) openers.push_back({id->text, toml_text(id->text), cell});
  }
  return openers;
}

std::string tidy_link(const TomlNode& link) {
  return link.cell() ? toml_cell(*link.cell()) : toml_text(link.text);
}

}  // namespace rephrased
