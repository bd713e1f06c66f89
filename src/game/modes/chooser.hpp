// Choosing one of several words: on the opened orbital, and in the list of glyphs to trace.
#pragma once

#include <vector>

#include "game/notice.hpp"
#include "input/flick.hpp"

namespace rephrased {

class Chooser {
public:
  // The words are laid out in rows of `columns`, and there is at least one.
  Chooser(std::vector<WordId> words, int columns, int index = 0)
      : words_(std::move(words)), columns_(columns), index_(index) {}

  const std::vector<WordId>& words() const { return words_; }
  int columns() const { return columns_; }
  int index() const { return index_; }
  WordId word() const { return words_[index_]; }

  // Returns whether word() was accepted.
  bool tick(const Controls& controls, std::optional<Action> action, Notices& notices);

private:
  std::vector<WordId> words_;
  int columns_;
  int index_;
  Navigation navigation_;
};

}  // namespace rephrased
