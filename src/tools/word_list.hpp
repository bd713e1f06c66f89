// A list of new words, as it is typed or as a spreadsheet saves it.
#pragma once

#include "base/file.hpp"

namespace rephrased {

struct ListedWord {
  int line = 1;
  std::string word;
  std::string word_class;
  std::string definition;
};

// A row that cannot be read in just one way gives a fault.
std::vector<ListedWord> read_word_list(std::string_view text, const std::string& file, Faults& faults);

}  // namespace rephrased
