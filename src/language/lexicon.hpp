// All the words of a game, by id and by name.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "language/word.hpp"

namespace rephrased {

class Lexicon {
public:
  WordId add(Word word);

  std::size_t size() const { return words_.size(); }
  const Word& operator[](WordId id) const { return words_[index_of(id)]; }
  bool is_noun(WordId id) const { return id != WordId::none && (*this)[id].word_class == WordClass::noun; }
  bool is_verb(WordId id) const { return id != WordId::none && (*this)[id].word_class == WordClass::verb; }

  // In any letter case.
  std::optional<WordId> find(std::string_view name) const;

  // Both in order of id.
  std::vector<WordId> ids() const;
  std::vector<std::string_view> names() const;

private:
  std::vector<Word> words_;
};

}  // namespace rephrased
