#include "editor/stamps.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "editor/level_edits.hpp"
#include "editor/links.hpp"

namespace rephrased {
namespace {

std::string free_id(const TomlText& toml, const std::string& stem) {
  const TomlNode* things = toml.root().find("thing");
  for (int number = 1;; ++number) {
    std::string id = number == 1 ? stem : concat(stem, " ", number);
    if (things == nullptr || std::ranges::none_of(things->children, [&id](const TomlNode& thing) {
          return thing.find("id") != nullptr && thing.find("id")->text == id;
        }))
      return id;
  }
}

}  // namespace

std::vector<Stamp> stamps_of(const Content& content) {
  std::vector<Stamp> stamps;
  const auto add = [&stamps](const std::string& list, const char* key, const std::string& value) {
    stamps.push_back({concat(list, " ", value), list, {{key, toml_text(value)}}});
  };
  const Lexicon& lexicon = content.words.lexicon;
  for (const WordId id : lexicon.ids()) {
    if (lexicon[id].body && !lexicon[id].body->is_unique()) add("thing", "noun", lexicon[id].name);
  }
  stamps.insert(stamps.end(),
                {{"altar of 2 slots", "altar", {{"slots", R"([["", ""]])"}}},
                 {"altar of 3 slots", "altar", {{"slots", R"([["", "", ""]])"}}},
                 {"altar grid", "altar", {{"slots", R"([["", "", ""], ["", "", ""], ["", "", ""]])"}}},
                 {"plate", "plate"},
                 {"sun-lock", "sun_lock"},
                 {"gate", "gate"},
                 {"listener", "listener", {{"noun", R"("ROCK")"}}},
                 {"camera zone", "camera", {{"size", "[3, 3]"}}},
                 {"shallows", "shallows"},
                 {"memory orb", "orb"},
                 {"quill", "unlock", {{"feature", R"("drawing")"}}}});
  for (const auto& [kind, device] : content.devices)
    stamps.push_back(
        {"device " + kind, "thing", {{"id", kind}, {"noun", R"("CLOCK")"}, {"device", toml_text(kind)}}});
  for (const char* list : {"rune", "stone", "bell", "glyph"}) {
    for (const WordId id : lexicon.ids()) {
      if (list != std::string_view("bell") || lexicon[id].needs_bell) add(list, "word", lexicon[id].name);
    }
  }
  for (const auto& [name, model] : content.models) add("scenery", "model", name);
  return stamps;
}

Item place(TomlText& toml, const Stamp& stamp, Cell cell) {
  Fields fields = stamp.fields;
  const bool is_device = !fields.empty() && fields.front().first == "id";
  if (is_device) fields.front().second = toml_text(free_id(toml, fields.front().second));
  fields.emplace(stamp.list == "altar" || stamp.list == "camera" ? fields.begin() : fields.end(), "at",
                 toml_cell(cell));
  std::vector<Opener> openers = openers_of(toml);
  std::ranges::stable_sort(openers, {},
                           [cell](const Opener& opener) { return steps_between(opener.cell, cell); });
  if (stamp.list == "gate")
    fields.emplace_back("links", openers.empty() ? "[]" : toml_list({openers.front().link}));
  for (const Item& other : placed_items(toml)) {
    if (!is_device || other.list != "thing" || toml.find(other, "device") == nullptr ||
        toml.find(other, "id") == nullptr)
      continue;
    fields.emplace_back("linked", toml_text(toml.find(other, "id")->text));
    break;
  }
  if (stamp.list == "bell") {
    const TomlNode* voice = toml.root().find("voice");
    std::vector<std::string> words = voice == nullptr ? std::vector<std::string>{} : voice->texts();
    const std::string word = stamp.label.substr(stamp.list.size() + 1);
    if (std::ranges::count(words, word, to_upper) == 0) words.push_back(word);
    toml.set({}, "voice", toml_texts(words));
  }
  return toml.append(stamp.list, fields);
}

}  // namespace rephrased
