#include "content/level_file.hpp"

#include "base/hash.hpp"
#include "content/content.hpp"
#include "content/level_dressing.hpp"
#include "content/level_puzzle.hpp"
#include "content/translation.hpp"

namespace rephrased {
namespace {

constexpr std::size_t most_memory_lines = 2;

std::vector<WordId> read_word_list(const Value& list, const Lexicon& lexicon) {
  std::vector<WordId> words;
  for (const Value& item : list.items()) {
    if (const auto word = read_word_name(item, lexicon)) words.push_back(*word);
  }
  return words;
}

void read_drawing(const Value& value, LevelFile& file) {
  constexpr std::array<std::string_view, 2> board_names{"floor", "tablet"};
  if (value.is_text()) file.board = value.choice_or(Board::floor, "way of drawing", board_names);
  file.level.drawing = value.is_text() || value.flag_or(false);
}

LevelScript read_script(const Value& value) {
  const std::string text = value.text_or("");
  const auto line_ends = static_cast<int>(split(text, '\n').size()) - 1;
  return {text, std::max(value.line(), value.last_line() - line_ends)};
}

void read_telling(const Value& root, const Lexicon& lexicon, LevelFile& file) {
  file.name = trim(root["name"].required().text_or(""));
  file.insight = root["insight"].text_or("");
  file.needs = read_word_list(root["needs"], lexicon);
  file.fewest = root["fewest"].integer(0, 1000);
  file.teach = read_word_list(root["teach"], lexicon);
  file.memory = root["memory"].texts();
  if (file.memory.size() > most_memory_lines)
    root["memory"].fault(concat("a memory has at most ", most_memory_lines, " lines"));

  file.solution = read_script(root["solution"]);
  file.trap = read_script(root["trap"]);
  file.earlier_prints = root["earlier_prints"].texts();
}

}  // namespace

SharedLevel read_level(std::string_view text, const std::string& file, const Content& content,
                       Faults& faults) {
  auto level = std::make_shared<LevelFile>();
  level->file = file;
  level->print = print_of_text(text);
  level->id = to_text(to_path(file).stem());
  const bool is_valid = read_document(text, file, faults, [&](const Value& root) {
    const Value format = root["format"].required();
    if (const int version = format.integer(1, 1000).value_or(level_format); version > level_format) {
      format.fault(concat("format ", version, " needs a newer version of the game; this one reads format ",
                          level_format));
      root.members();  // Its keys are not ours to judge.
      return;
    }
    read_telling(root, content.words.lexicon, *level);
    read_drawing(root["drawing"], *level);
    read_puzzle(root, content, *level);
    read_dressing(root, content, *level);
    level->camera = read_camera_plan(root, {level->terrain.width, level->terrain.depth});
  });
  translate_level(content.texts, *level);
  return is_valid ? level : nullptr;
}

SharedLevel read_level(const Path& path, const Content& content, Faults& faults) {
  const std::optional<std::string> text = read_text_file(path, faults);
  return text ? read_level(*text, to_text(path), content, faults) : nullptr;
}

std::uint64_t print_of_text(std::string_view text) {
  Hash hash;
  for (const unsigned char letter : without_byte_order_mark(text)) {
    if (letter > ' ') hash.add(letter);
  }
  return hash.value();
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
