#include "editor/stamps.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "editor/choices.hpp"
#include "editor/level_edits.hpp"
#include "editor/links.hpp"

namespace rephrased {
namespace {

std::string free_id(const TomlText& toml, const std::string& stem) {
  const TomlNode* things = toml.root().find("thing");
  for (int number = 1;; ++number) {
    std::string id = number == 1 ? stem : fmt::format("{} {}", stem, number);
    if (things == nullptr || std::ranges::none_of(things->children, [&id](const TomlNode& thing) {
          return thing.find("id") != nullptr && thing.find("id")->text == id;
        }))
      return id;
  }
}

}  // namespace

std::vector<Stamp> stamps_of(const Content& content) {
  std::vector<Stamp> stamps;
  for (const FurnitureKind& kind : furniture_kinds()) {
    for (const FurnitureKind::Offer& offer : kind.offers) {
      Stamp stamp{std::string(offer.label), std::string(kind.name)};
      for (const auto& [key, value] : offer.keys) stamp.fields.emplace_back(key, toml_value(value));
      if (offer.varies.empty()) {
        stamps.push_back(stamp);
        continue;
      }
      for (const std::string& choice :
           choices_for(*std::ranges::find(kind.keys, offer.varies, &Key::name), content, {}))
        stamps.push_back({fmt::format("{} {}", offer.label, choice),
                          stamp.list,
                          {{std::string(offer.varies), toml_text(choice)}}});
    }
  }
  for (const auto& [kind, device] : content.devices)
    stamps.push_back(
        {"device " + kind, "thing", {{"id", kind}, {"noun", R"("CLOCK")"}, {"device", toml_text(kind)}}});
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
