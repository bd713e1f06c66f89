// Where the stones can be. Moving them changes nothing until an altar reads differently, so a search keeps
// only the set of layouts that Sol could by now have made, and chooses among them when it has a plan.
#pragma once

#include <deque>
#include <map>

#include "solver/graph/floor_plan.hpp"
#include "solver/limits.hpp"
#include "world/sol/hand.hpp"

namespace rephrased {

class StoneLayouts {
public:
  StoneLayouts(const Rules& rules, const FloorPlans& plans, const Limits& limits, Budget& budget);

  // One use of Sol's hand on one layout.
  struct Handling {
    Id to = 0;
    Id fixture = no_id;  // An index into the rules' fixtures, unless it is the stone in his hand.
    WordId word = WordId::none;
    Use use = Use::take;
    bool is_quiet = true;  // The world does not notice it.
  };

  // All the handlings of a set that the world cannot tell apart.
  struct Edit {
    Id from = 0;  // One of them, as a layout and what is done to it.
    Handling handling;
    Id set = 0;  // Where all of them lead.
  };

  Id layout_of(const World& world);
  void lay_out(World& world, Id layout) const;
  const std::vector<Handling>& handlings(Id layout);
  Offer offer_for(const Handling& handling) const;
  bool is_alike(const Handling& a, const Handling& b) const { return kind_of(a) == kind_of(b); }
  bool is_within(const Handling& handling, Id reach) const;
  // A device can change a stone, so every layout is kept apart.
  bool is_exact() const { return is_exact_; }

  Id set_of(Id layout) { return sets_.intern({layout}); }
  Id first_of(Id set) const { return sets_[set].front(); }
  // The set, with all that quiet handlings in that reach can make of it.
  Id widen(Id set, Id reach);
  const Ids& edits(Id set, Id reach);
  const Edit& edit(Id id) const { return edits_[id]; }

private:
  using Kind = std::tuple<Id, bool, bool, Id>;
  Kind kind_of(const Handling& handling) const;
  std::vector<Handling> find_handlings(Id layout);
  Id widen_one(Id layout, Id reach);

  const Rules* rules_;
  const FloorPlans* plans_;
  const Limits* limits_;
  Budget* budget_;
  bool is_exact_;
  World table_;  // Only its stones matter.
  Events events_;

  Interner layouts_;
  Interner readings_;
  Ids reading_of_;
  std::deque<std::optional<std::vector<Handling>>> handlings_;
  Interner sets_;
  std::unordered_map<std::uint64_t, Id> widened_;
  std::map<Id, Ids> widened_layouts_;  // By reach.
  std::unordered_map<std::uint64_t, Ids> edits_by_set_;
  std::deque<Edit> edits_;
};

}  // namespace rephrased
