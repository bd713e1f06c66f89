// What a search has found, as things for a player to do.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/enums.hpp"
#include "world/sol/hand.hpp"

namespace rephrased {

struct Deed {
  enum class Kind : std::uint8_t { walk, wait, plunge, use, say };

  Kind kind = Kind::walk;
  Offer offer;                 // For `use`.
  Sentence command;            // For `say`.
  std::vector<Footing> spots;  // Where to do it, or where to walk to. Empty if it does not matter.
  bool is_anywhere = false;    // They are all that he can walk between.
  bool is_timed = false;       // Things are moving, or will as he does.
  std::vector<Sentence> made;  // Laws.
  std::vector<Sentence> broken;
};

enum class Verdict : std::uint8_t { solved, impossible, unknown };

struct Plan {
  Verdict verdict = Verdict::unknown;
  int moves = 0;  // A move is a command, a split, a merge, or an edit that changes the laws.
  // Up to the first move, which is the last of them. With no move left, up to the walk to the goal.
  std::vector<Deed> deeds;
  bool is_chancy = false;     // It needs steering in a fall, or a lucky return.
  std::vector<WordId> drawn;  // Every word that the whole plan has Sol draw.

  std::uint32_t start = 0;  // These let the solver know the plan again.
  std::optional<std::pair<std::uint32_t, std::size_t>> last_edge;
};

// "ROCK FLOAT", "-ROCK FLOAT" for a broken law, "split FREEZE" or "merge FREEZE".
std::string spell_move(const Lexicon& lexicon, const Deed& deed);

// Whether things move while it is carried out, from that world.
bool is_timed(const Plan& plan, const World& world);

}  // namespace rephrased
