#include "content/translation.hpp"

#include <toml++/toml.h>

#include <sstream>

#include "base/text.hpp"

namespace rephrased {

namespace {

Texts all_texts(const Content& content) {
  Texts all = content.texts;
  for (const WordId id : content.words.lexicon.ids()) {
    const std::string key = to_lower(content.words.lexicon[id].name);
    all.by_key["name." + key] = content.words.name_of(id);
    all.by_key["definition." + key] = content.words.art_of(id).definition;
  }
  std::vector<SharedLevel> levels = content.campaign.all_and_retired();
  std::ranges::copy(content.mod_levels(), std::back_inserter(levels));
  for (const SharedLevel& level : levels) {
    all.by_key["level." + to_lower(level->id)] = level->name;
    if (!level->nudge.empty()) all.by_key["nudge." + to_lower(level->id)] = level->nudge;
    for (std::size_t i = 0; i < level->memory.size(); ++i)
      all.by_key[fmt::format("memory_{}.{}", i + 1, to_lower(level->id))] = level->memory[i];
    if (level->is_region && !level->insight.empty()) all.by_key["insight." + level->key()] = level->insight;
    for (const Lore& lore : level->lore) {
      if (!lore.about.empty()) all.by_key["lore_about." + level->key_of(lore)] = lore.about;
      if (!lore.text.empty()) all.by_key["lore." + level->key_of(lore)] = lore.text;
    }
  }
  return all;
}

}  // namespace

void read_texts(const Value& root, Texts& texts) {
  for (const Value& group : root.members()) {
    for (const Value& entry : group.members())
      texts.by_key[fmt::format("{}.{}", group.key(), entry.key())] = entry.text_or("");
  }
}

void check_translation(const Content& content, const Path& file, Faults& faults) {
  auto lacking = all_texts(content).by_key;
  const bool is_read = read_document(file, faults, [&](const Value& root) {
    for (const Value& group : root.members()) {
      for (const Value& entry : group.members()) {
        const std::string key = fmt::format("{}.{}", group.key(), entry.key());
        const bool has_blank = entry.text_or("").find("{}") != std::string::npos;
        const auto english = lacking.extract(key);
        if (!english) entry.fault(fmt::format("the game has no string {}", quote(key)), true);
        if (english && english.mapped().find("{}") != std::string::npos && !has_blank)
          entry.fault(fmt::format("{} lacks the {{}} that stands for a word", quote(key)), true);
      }
    }
  });
  if (is_read && !lacking.empty())
    faults.push_back(
        {to_text(file), 1,
         fmt::format("strings are missing, and will be English: {}{}", quote(lacking.begin()->first),
                     lacking.size() > 1 ? fmt::format(" and {} more", lacking.size() - 1) : ""),
         true});
}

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
  if (!level.nudge.empty()) level.nudge = texts.or_else("nudge." + to_lower(level.id), level.nudge);
  for (std::size_t i = 0; i < level.memory.size(); ++i)
    level.memory[i] = texts.or_else(fmt::format("memory_{}.{}", i + 1, to_lower(level.id)), level.memory[i]);
  if (level.is_region) level.insight = texts.or_else("insight." + level.key(), level.insight);
  for (Lore& lore : level.lore) {
    lore.about = texts.or_else("lore_about." + level.key_of(lore), lore.about);
    lore.text = texts.or_else("lore." + level.key_of(lore), lore.text);
  }
}

std::string whole_text_file(const Content& content) {
  const Texts all = all_texts(content);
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
