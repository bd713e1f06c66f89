// The Mind Palace, a garden that is built anew on each entry. From its middle outward: a plinth for each
// word, one of each noun that is understood, an orb for each memory, and the keepsakes.
#pragma once

#include "content/content.hpp"
#include "game/menus/menu_pages.hpp"
#include "saves/progress.hpp"

namespace rephrased {

struct Palace {
  struct Memory {
    Cell cell;
    SharedLevel level;
  };

  struct Desk {
    Cell cell;
    Screen screen = Screen::inscriptions;
  };

  SharedLevel hall;
  std::vector<float> rings;  // Their radii, about the hall's one orb.

  std::vector<Memory> memories;
  std::vector<Desk> desks;
};

// From the hall's middle, for the word that was discovered in that turn. It never changes.
Cell plinth_place(std::size_t turn);

Palace build_palace(const Content& content, const Progress& progress, bool names_all = false);

}  // namespace rephrased
