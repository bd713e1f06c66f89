// The states of a search, and the edges between them.
#pragma once

#include <optional>

#include "language/grammar.hpp"
#include "solver/interner.hpp"
#include "world/level.hpp"

namespace rephrased {

struct State {
  Id scene = 0;
  Footing anchor;  // It stands for Sol's whole area.
  Id shores = 0;   // Where else than in his area water may carry him back to.
  Id stones = 0;   // A set of layouts.
  Id woken = 0;    // The words, out of his reach here, of which he could have left one waiting.
  bool is_felt = false;
};

Id pack_footing(Footing footing);
Footing unpack_footing(Id number);

// Every state from which Sol can simply walk to the goal.
inline constexpr Id winning_state = 0;

struct Edge {
  enum class Kind : std::uint8_t { walk, wait, plunge, unlock, edit, say, jump, brush };

  explicit Edge(Kind of_kind, Id with_detail = 0)
      : kind(of_kind), is_move(of_kind == Kind::say), detail(with_detail) {}

  Id to : 31 = 0;
  bool is_telling : 1 = false;  // A player would see something change.
  Kind kind : 3;
  bool is_move : 1;
  bool is_chancy : 1 = false;  // It needs steering in the air, or the water's return to land just so.
  bool is_ruled_out : 1 = false;
  Id detail : 26;  // An edit's id, an unlock's index, a command, or the thing that he brushes past.

  static Id detail_of(const Sentence& command) {
    return static_cast<Id>(command.subject) << 13 | static_cast<Id>(command.verb);
  }
  Sentence command() const {
    return {static_cast<WordId>(detail >> 13), static_cast<WordId>(detail & 0x1FFF)};
  }
  bool is_same_deed(const Edge& other) const { return kind == other.kind && detail == other.detail; }
  bool is_same_as(const Edge& other) const { return to == other.to && is_same_deed(other); }
};

class States {
public:
  States();
  Id intern(const State& state);
  State operator[](Id id) const;
  std::size_t size() const { return states_.size(); }

private:
  Interner states_;
};

}  // namespace rephrased
