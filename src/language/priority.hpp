// Which altar's sentences hold when several speak of one noun.
#pragma once

#include <span>
#include <vector>

#include "language/grammar.hpp"

namespace rephrased {

// What one altar says.
struct Inscription {
  std::vector<Sentence> sentences;
  int changed = 0;  // Higher is more recent. No two altars share a value.

  friend bool operator==(const Inscription&, const Inscription&) = default;
};

// For each subject, all the sentences about it on the altar that changed last; each once, in altar order.
std::vector<Sentence> laws_in_force(std::span<const Inscription> altars);

}  // namespace rephrased
