// The Mind Palace, built anew on each entry: a plinth for each word in rings that grow with discovery, and
// round them an orb for each memory.
#pragma once

#include "content/content.hpp"
#include "saves/progress.hpp"

namespace rephrased {

struct Palace {
  struct Memory {
    Cell cell;
    SharedLevel level;
  };

  SharedLevel hall;
  std::vector<float> rings;  // Their radii, about the hall's one orb.

  std::vector<Memory> memories;
};

// From the hall's middle, for the word that was discovered in that turn. It never changes.
Cell plinth_place(std::size_t turn);

Palace build_palace(const Content& content, const Progress& progress);

}  // namespace rephrased
