#include "language/priority.hpp"

#include <algorithm>
#include <map>

namespace rephrased {

std::vector<Sentence> laws_in_force(std::span<const Inscription> altars) {
  std::map<WordId, int> latest;
  for (const Inscription& altar : altars) {
    for (const Sentence& sentence : altar.sentences) {
      latest[sentence.subject] = std::max(latest[sentence.subject], altar.changed);
    }
  }

  std::vector<Sentence> laws;
  for (const Inscription& altar : altars) {
    for (const Sentence& sentence : altar.sentences) {
      const bool wins = latest[sentence.subject] == altar.changed;
      if (wins && std::ranges::find(laws, sentence) == laws.end()) laws.push_back(sentence);
    }
  }
  return laws;
}

}  // namespace rephrased
