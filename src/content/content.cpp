#include "content/content.hpp"

#include "content/art_files.hpp"
#include "content/bindings_file.hpp"

namespace rephrased {
namespace {

// Drawn by code rather than named by a record or a level.
constexpr std::array<std::string_view, 11> built_in_models{
    "sol", "rune_noun", "rune_verb", "plinth", "pedestal", "slot", "goal", "quill", "bell", "column", "tree"};

void read_texts(const Value& root, Texts& texts) {
  for (const Value& group : root.members()) {
    for (const Value& entry : group.members())
      texts.by_key[concat(group.key(), ".", entry.key())] = entry.text_or("");
  }
}

void load_art(Content& content, Faults& faults) {
  const Path& folder = content.folder;
  read_document(folder / "palettes" / "shore.toml", faults,
                [&](const Value& root) { content.palette = read_palette(root); });
  for (const Path& path : list_files(folder / "models", ".toml")) {
    Model& model = content.models[to_lower(to_text(path.stem()))];
    read_document(path, faults, [&](const Value& root) { model = read_model(root, content.palette); });
  }
  for (const std::string_view name : built_in_models) {
    if (content.models.contains(name)) continue;
    faults.push_back({to_text(folder / "models" / concat(name, ".toml")), 1, "this model is missing"});
  }
  for (const Path& path : list_files(folder / "sounds", ".toml")) {
    read_document(path, faults, [&](const Value& root) { read_sounds(root, content.sounds); });
  }
}

void read_campaign(const Value& root, Content& content, Faults& faults) {
  int act = 0;
  for (const Value& table : root["act"].required().items()) {
    ++act;
    for (const std::string& id : table["levels"].required().texts()) {
      const Path path = content.folder / "levels" / to_path(concat(id, ".toml"));
      if (SharedLevel level = read_level(path, content.words, content.models, faults))
        content.campaign.push_back({act, level});
    }
  }
  if (content.campaign.empty() && count_errors(faults) == 0) root.fault("the campaign has no levels");
}

}  // namespace

std::string Texts::operator()(std::string_view key, std::string_view insert) const {
  const auto found = by_key.find(key);
  std::string text = found == by_key.end() ? std::string(key) : found->second;
  if (const std::size_t slot = text.find("{}"); slot != std::string::npos) text.replace(slot, 2, insert);
  return text;
}

SharedLevel Content::campaign_level(std::string_view id) const {
  for (const CampaignLevel& entry : campaign) {
    if (to_lower(entry.level->id) == to_lower(id)) return entry.level;
  }
  return nullptr;
}

std::unique_ptr<Content> load_content(const Path& folder, Faults& faults) {
  const std::size_t errors_before = count_errors(faults);
  auto content = std::make_unique<Content>();
  content->folder = folder;
  load_art(*content, faults);
  for (const Path& path : list_files(folder / "words", ".toml")) {
    read_document(path, faults, [&](const Value& root) {
      read_word(root, content->models, content->sounds, content->words);
    });
  }
  read_document(folder / "input" / "bindings.toml", faults,
                [&](const Value& root) { content->bindings = read_bindings(root); });
  read_document(folder / "tuning.toml", faults,
                [&](const Value& root) { content->tuning = read_tuning(root); });
  read_document(folder / "text" / "en.toml", faults,
                [&](const Value& root) { read_texts(root, content->texts); });
  read_document(folder / "campaign.toml", faults,
                [&](const Value& root) { read_campaign(root, *content, faults); });
  return count_errors(faults) == errors_before ? std::move(content) : nullptr;
}

SharedLevel find_level(const Content& content, const std::string& name, Faults& faults) {
  if (SharedLevel level = content.campaign_level(name)) return level;
  const Path path = to_path(name);
  std::error_code error;
  if (path.has_extension() || path.has_parent_path() || std::filesystem::exists(path, error)) {
    return read_level(path, content.words, content.models, faults);
  }
  std::vector<std::string_view> ids;
  for (const CampaignLevel& entry : content.campaign) ids.push_back(entry.level->id);
  faults.push_back({name, 1, unknown_name("level", name, ids)});
  return nullptr;
}

}  // namespace rephrased
