#include "support/chance.hpp"

#include <array>

#include "base/text.hpp"

namespace rephrased {

namespace {
template <class Test>
std::vector<WordId> words_where(Test test) {
  std::vector<WordId> words = shipped().words.lexicon.ids();
  std::erase_if(words, [&](WordId id) { return !test(shipped().words.lexicon[id]); });
  return words;
}
}  // namespace

const std::vector<WordId>& all_nouns() {
  static const auto nouns = words_where([](const Word& each) { return each.word_class == WordClass::noun; });
  return nouns;
}

const std::vector<WordId>& spoken_verbs() {
  static const auto verbs =
      words_where([](const Word& each) { return each.word_class == WordClass::verb && !each.renames(); });
  return verbs;
}

WordId random_kind(Dice& dice) {
  static const auto kinds =
      words_where([](const Word& each) { return each.body && !each.body->is_unique(); });
  return one_of(dice, kinds);
}

std::string random_thing(Dice& dice, WordId noun, Cell cell, std::string_view more) {
  std::string text = concat("{noun = '", shipped().words.name_of(noun), "', at = [", cell.x, ", ", cell.y,
                            "], facing = '", one_of(dice, facing_names), "'");
  if (dice.chance(0.25F)) text += concat(", size = '", one_of(dice, size_names), "'");
  if (dice.chance(0.2F)) text += ", age = 'old'";
  if (dice.chance(0.3F))
    text +=
        concat(", statuses = ['", one_of(dice, std::array{"frozen", "wet", "dirty", "broken", "open"}), "']");
  return concat(text, more, "},");
}

SharedLevel random_jumble(Dice& dice) {
  for (;;) {
    std::string rows;
    std::string things;
    for (int y = 0; y < 6; ++y) {
      for (int x = 0; x < 6; ++x) {
        const bool is_end = (x == 0 && y == 0) || (x == 5 && y == 5);
        rows += is_end ? '1' : one_of(dice, std::string_view("1111111223.~>^"));
        if (!is_end && dice.chance(0.4F)) things += random_thing(dice, random_kind(dice), {x, y});
        if (!is_end && dice.chance(0.1F))
          things += random_thing(dice, random_kind(dice), {x, y}, ", height = 6");
      }
      rows += ' ';
    }
    Faults faults;
    if (SharedLevel level =
            read_level(level_text(rows, concat("thing = [", things, "]")), "jumble.toml", shipped(), faults))
      return level;
  }
}

}  // namespace rephrased
