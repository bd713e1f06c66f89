#include "content/words/word_layers.hpp"

#include <algorithm>

#include "glyph/free_pattern.hpp"

namespace rephrased {
namespace {

struct Record {
  Path file;
  Path mod;
};

// The game's own, and then each mod's from the top down, so that whoever has first claim is read first.
std::vector<Record> records_by_claim(const Content& content) {
  std::vector<Record> records;
  for (const Path& file : content.files("words")) records.push_back({file, content.mod_of(file)});
  std::ranges::stable_sort(records, {}, [&content](const Record& record) {
    return std::pair(!record.mod.empty(), -content.rank_of(record.mod));
  });
  return records;
}

bool are_rival_mods(const Path& one, const Path& other) {
  return !one.empty() && !other.empty() && one != other;
}

}  // namespace

void load_words(Content& content, std::set<Path>& overruled, Faults& faults) {
  // Records name one another, so all their names are read first.
  Lexicon all_words;
  std::vector<Path> mod_by_word;
  std::vector<Record> records;
  for (const Record& record : records_by_claim(content)) {
    Faults found_again;
    std::optional<WordId> earlier;
    read_document(record.file, found_again, [&](const Value& root) {
      earlier = all_words.find(root["word"].text_or(""));
      read_word_heading(root, all_words);
    });
    mod_by_word.resize(all_words.size(), record.mod);
    if (earlier && are_rival_mods(record.mod, mod_by_word[index_of(*earlier)])) {
      overruled.insert(record.mod);
    } else {
      records.push_back(record);
    }
  }

  Words& words = content.words;
  const std::shared_ptr<const Behaviours> behaviours = content.scripts->borrow();
  std::vector<std::pair<WordId, Patterns*>> displaced;
  for (const Record& record : records) {
    const auto gives_way = [&](WordId word, WordId to, Patterns& patterns) {
      if (!are_rival_mods(record.mod, mod_by_word[index_of(to)])) return false;
      overruled.insert(record.mod);
      displaced.emplace_back(word, &patterns);
      return true;
    };
    read_document(record.file, faults, [&](const Value& root) {
      read_word(root, {all_words, *behaviours, content.models, content.sounds, content.particles, gives_way},
                words);
    });
  }
  for (const auto& [id, patterns] : displaced) {
    const Word& word = words.lexicon[id];
    patterns->set(id, find_free_pattern(words.lexicon, *patterns, word.word_class, word.name));
  }
}

}  // namespace rephrased
