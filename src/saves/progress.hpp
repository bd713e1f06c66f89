// The checkpoint: what the player keeps from level to level. Words are kept by name, so that a save
// outlives changes to the word list.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace rephrased {

struct Progress {
  std::string level;  // The campaign level last entered.
  bool drawing = false;
  std::vector<std::string> known;                         // In order of discovery.
  std::vector<std::string> orbital;                       // Newest first.
  std::map<std::string, std::set<std::string>> drawn_in;  // For each word, the levels where it was drawn.

  std::set<std::string> made;  // Sentences, which are shown off only once.

  friend bool operator==(const Progress&, const Progress&) = default;
};

}  // namespace rephrased
