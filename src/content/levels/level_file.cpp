#include "content/levels/level_file.hpp"

#include "base/hash.hpp"
#include "content/content.hpp"
#include "content/levels/level_builder.hpp"
#include "content/translation.hpp"

namespace rephrased {
namespace {

constexpr std::size_t most_memory_lines = 2;

void read_drawing(const Value& value, LevelFile& file) {
  if (value.is_text()) file.board = value.choice_or(Board::floor, "way of drawing");
  file.level.drawing = value.is_text() || value.flag_or(false);
}

void read_telling(const Entry& root, LevelFile& file) {
  file.name = root.text("name");
  file.insight = root["insight"].text_or("");
  file.is_region = root.flag("region");
  file.nudge = root.text("nudge");
  if (root["role"]) file.role = root.choice("role", Role::teach);
  if (root["rules"]) file.mechanics.emplace();
  for (const Value& item : root["rules"].items())
    file.mechanics->insert(item.choice_or(Mechanic::commands, "rule"));
  file.needs = root.words("needs");
  file.fewest = root.whole("fewest");
  file.teach = root.words("teach");
  file.memory = root["memory"].texts();
  if (file.memory.size() > most_memory_lines)
    root["memory"].fault(fmt::format("a memory has at most {} lines", most_memory_lines));

  file.solution = read_script(root["solution"]);
  file.trap = read_script(root["trap"]);
  file.earlier_prints = root.table()["earlier_prints"].texts();
}

}  // namespace

std::shared_ptr<LevelFile> build_level(const LevelPlan& plan, const std::string& file, const Content& content,
                                       Faults& faults) {
  auto level = std::make_shared<LevelFile>();
  level->file = file;
  level->content = &content;
  level->mod = content.mod_of(to_path(file));
  level->id = to_text(to_path(file).stem());
  const bool is_valid = read_datum(as_datum(plan), file, faults, [&](const Value& root) {
    const Value format = root["format"].required();
    if (const int version = format.integer(1, 1000).value_or(level_format); version > level_format) {
      format.fault(fmt::format("format {} needs a newer version of the game; this one reads format {}",
                               version, level_format));
      root.members();  // Its keys are not ours to judge.
      return;
    }
    const Entry own(root, level_keys(), content);
    LevelBuilder builder(content, *level);
    read_telling(own, *level);
    read_drawing(own["drawing"], *level);
    read_puzzle(own, builder);
    read_dressing(own, builder);
  });
  if (is_valid) level->prints.play = print_of_play(level->level, content.words.lexicon);
  translate_level(content.texts, *level);
  return is_valid ? level : nullptr;
}

SharedLevel read_level(std::string_view text, const std::string& file, const Content& content,
                       Faults& faults) {
  const std::optional<LevelPlan> plan = read_level_plan(text, file, faults);
  const std::shared_ptr<LevelFile> level = plan ? build_level(*plan, file, content, faults) : nullptr;
  if (!level) return nullptr;
  level->text = text;
  level->prints.text = print_of_text(text);
  return level;
}

SharedLevel read_level(const Path& path, const Content& content, Faults& faults) {
  const std::optional<std::string> text = read_text_file(path, faults);
  return text ? read_level(*text, to_text(path), content, faults) : nullptr;
}

std::vector<WordId> words_in(const LevelFile& file) {
  const Level& level = file.level;
  std::vector<WordId> words;
  const auto add = [&words](WordId word) {
    if (word != WordId::none && std::ranges::count(words, word) == 0) words.push_back(word);
  };
  for (const auto* list : {&level.runes, &level.pedestals}) {
    for (const PlacedWord& placed : *list) add(placed.word);
  }
  for (const Slot& slot : level.slots) add(slot.word);
  for (const Bell& bell : file.bells) add(bell.word);
  for (const auto* list : {&file.teach, &file.needs}) std::ranges::for_each(*list, add);
  return words;
}

}  // namespace rephrased
