// The word editor: a word's two patterns, clicked on pictures of the floor and the tablet.
#pragma once

#include "content/content.hpp"

namespace rephrased {

class WordPanel {
public:
  // In a window of its own, while `is_open`.
  void show(const Content& content, bool& is_open);

private:
  void show_board(const Content& content, Board board);

  std::string name_ = "NEWWORD";
  int word_class_ = 0;
  std::array<Strokes, 2> strokes_;  // By board.
  int suggestions_ = 0;
};

}  // namespace rephrased
