#include "content/mods/mod_list.hpp"

#include <algorithm>

namespace rephrased {
namespace {

using Kind = ModEntry::Kind;

// A faulty level stops nothing else: the menu says what is wrong with it.
void list_levels(Content& content, const Path& mod) {
  const Content& own = content.for_mod(mod);
  if (is_story(mod) && own.story != content.story)
    content.mod_entries.push_back({Kind::story, mod, to_text(mod.filename())});
  for (const Path& file : files_of_mod(mod, "levels", ".toml")) {
    if (own.campaign.find(name_of_file(file))) continue;
    Faults faults;
    const SharedLevel level = read_level(file, own, faults);
    content.mod_entries.push_back({level ? Kind::level : Kind::faulty_level, mod,
                                   level ? level->name : to_text(file.stem()), level, first_error(faults)});
  }
}

bool read_own_content(Content& content, const Path& mod, ContentLayers layers, std::string_view language,
                      Faults& faults) {
  std::set<Path> overruled;
  std::shared_ptr<const Content> own = read_layers(std::move(layers), language, overruled, faults);
  if (own->health == Health::whole) content.own_contents[mod] = own;
  return own->health == Health::whole;
}

}  // namespace

bool list_mod_alone(Content& content, const Path& mod, std::string_view language) {
  Faults unheeded;
  if (!read_own_content(content, mod, {content.folder, {mod}}, language, unheeded)) return false;
  list_levels(content, mod);
  return true;
}

void list_mods(Content& content, const std::set<Path>& overruled, std::string_view language, Faults& faults) {
  for (const Path& mod : content.mods) {
    const bool needs_its_own = content.other_stories.contains(mod) ||
                               (overruled.contains(mod) && !files_of_mod(mod, "levels", ".toml").empty());
    Faults own;
    if (!needs_its_own || read_own_content(content, mod, content.with_on_top(mod), language, own)) {
      list_levels(content, mod);
    } else if (!list_mod_alone(content, mod, language)) {
      content.mod_entries.push_back(
          {Kind::faulty_mod, mod, to_text(mod.filename()), nullptr, first_error(own)});
      faults.push_back({to_text(mod), 1, "this mod is left out: " + first_error(own), true});
    }
  }
}

void list_misplaced(Content& content, const Faults& misplaced, Faults& faults) {
  for (const Fault& fault : misplaced) {
    content.mod_entries.push_back({Kind::misplaced,
                                   {},
                                   to_text(to_path(fault.file).filename()),
                                   nullptr,
                                   fmt::format("{}: {}", fault.file, fault.cause)});
    faults.push_back(fault);
  }
}

}  // namespace rephrased
