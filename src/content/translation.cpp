#include "content/translation.hpp"

#include <toml++/toml.h>

#include <sstream>

#include "base/text.hpp"

namespace rephrased {

void translate_words(const Texts& texts, Words& words) {
  for (const WordId id : words.lexicon.ids()) {
    const std::string& name = words.lexicon[id].name;
    WordArt& art = words.art[index_of(id)];
    art.label = texts.or_else("name." + to_lower(name), name);
    art.definition = texts.or_else("definition." + to_lower(name), art.definition);
  }
}

void translate_level(const Texts& texts, LevelFile& level) {
  level.name = texts.or_else("level." + to_lower(level.id), level.name);
  for (std::size_t i = 0; i < level.memory.size(); ++i)
    level.memory[i] = texts.or_else(concat("memory_", i + 1, ".", to_lower(level.id)), level.memory[i]);
}

std::string whole_text_file(const Content& content) {
  Texts all = content.texts;
  for (const WordId id : content.words.lexicon.ids()) {
    const std::string key = to_lower(content.words.lexicon[id].name);
    all.by_key["name." + key] = content.words.name_of(id);
    all.by_key["definition." + key] = content.words.art_of(id).definition;
  }
  for (const SharedLevel& level : content.campaign.all()) {
    all.by_key["level." + to_lower(level->id)] = level->name;
    for (std::size_t i = 0; i < level->memory.size(); ++i)
      all.by_key[concat("memory_", i + 1, ".", to_lower(level->id))] = level->memory[i];
  }
  toml::table root;
  for (const auto& [key, text] : all.by_key) {
    const std::size_t dot = key.find('.');
    root.emplace<toml::table>(key.substr(0, dot)).first->second.as_table()->insert(key.substr(dot + 1), text);
  }
  std::ostringstream out;
  out << toml::toml_formatter(root, toml::format_flags::allow_unicode_strings);
  return out.str();
}

}  // namespace rephrased
