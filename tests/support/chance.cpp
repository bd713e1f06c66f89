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

WordId random_kind(Random& random) {
  static const auto kinds =
      words_where([](const Word& each) { return each.body && !each.body->is_unique(); });
  return one_of(random, kinds);
}

Furniture random_thing(Random& random, WordId noun, Cell cell) {
  const auto any = [&random](const auto& names) { return std::string(one_of(random, names)); };
  Table keys{{"noun", shipped().words.name_of(noun)}, {"at", cell}, {"facing", any(enum_names<Facing>)}};
  if (random.chance(0.25F)) keys.emplace_back("size", any(enum_names<Size>));
  if (random.chance(0.2F)) keys.emplace_back("age", "old");
  if (random.chance(0.3F))
    keys.emplace_back("statuses", List{any(std::array{"frozen", "wet", "dirty", "broken", "open"})});
  return {"thing", keys};
}

LevelPlan bare_plan(const std::vector<std::string>& rows, bool has_quill) {
  return {{{"format", level_format},
           {"name", "Test"},
           {"ground", fmt::format("{}\n", fmt::join(rows, "\n"))},
           {"start", Cell{0, 0}},
           {"goal", Cell{static_cast<int>(rows.back().size()) - 1, static_cast<int>(rows.size()) - 1}},
           {"drawing", has_quill}}};
}

SharedLevel random_jumble(Random& random) {
  for (;;) {
    std::vector<std::string> rows(6);
    std::vector<Furniture> things;
    for (int y = 0; y < 6; ++y) {
      for (int x = 0; x < 6; ++x) {
        const bool is_end = (x == 0 && y == 0) || (x == 5 && y == 5);
        rows[y] += is_end ? '1' : one_of(random, std::string_view("1111111223.~>^"));
        if (!is_end && random.chance(0.4F))
          things.push_back(random_thing(random, random_kind(random), {x, y}));
        if (!is_end && random.chance(0.1F))
          things.emplace_back(random_thing(random, random_kind(random), {x, y}))
              .keys.emplace_back("height", 6);
      }
    }
    Faults faults;
    if (SharedLevel level = build_level({bare_plan(rows).keys, things}, "jumble.toml", shipped(), faults))
      return level;
  }
}

}  // namespace rephrased
