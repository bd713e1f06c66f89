#include "language/lexicon.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rephrased {

WordId Lexicon::add(Word word) {
  words_.push_back(std::move(word));
  return static_cast<WordId>(words_.size() - 1);
}

std::optional<WordId> Lexicon::find(std::string_view name) const {
  const auto found = std::ranges::find(words_, to_upper(trim(name)), &Word::name);
  if (found == words_.end()) return std::nullopt;
  return static_cast<WordId>(found - words_.begin());
}

std::vector<WordId> Lexicon::ids() const {
  std::vector<WordId> all(words_.size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<WordId>(i);
  return all;
}

std::vector<std::string_view> Lexicon::names() const {
  std::vector<std::string_view> all(words_.size());
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = words_[i].name;
  return all;
}

}  // namespace rephrased
