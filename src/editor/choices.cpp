#include "editor/choices.hpp"

namespace rephrased {
namespace {

using From = Key::From;

bool offers(From from, const Word& word) {
  switch (from) {
    case From::words: return true;
    case From::nouns: return word.body && !word.body->is_unique();
    case From::verbs: return word.word_class == WordClass::verb;
    case From::belled: return word.needs_bell;
    default: return false;
  }
}

}  // namespace

std::span<const Key> keys_of(std::string_view list) {
  return list.empty() ? level_keys() : find_furniture_kind(list)->keys;
}

std::vector<std::string> choices_for(const Key& key, const Content& content, const LevelFile& level) {
  std::vector<std::string> choices(key.names.begin(), key.names.end());
  const auto add_keys = [&choices](const auto& map) {
    for (const auto& entry : map) choices.push_back(entry.first);
  };
  for (const WordId id : content.words.lexicon.ids()) {
    if (offers(key.from, content.words.lexicon[id])) choices.push_back(content.words.lexicon[id].name);
  }
  if (key.from == From::models) add_keys(content.models);
  if (key.from == From::devices) add_keys(content.devices);
  if (key.from == From::places) add_keys(content.places);
  for (const Mechanism& device : level.level.devices) {
    if (key.from == From::ids) choices.push_back(level.thing_ids[index_of(device.thing)]);
  }
  return choices;
}

}  // namespace rephrased
