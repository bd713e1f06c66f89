// What commands have done to things, with Sol away. A command looks at few things, and so does the same in
// every scene where those are the same, whatever the rest are.
#pragma once

#include <functional>

#include "solver/budget.hpp"
#include "solver/graph/scene_store.hpp"

namespace rephrased {

class ChangeMemo {
public:
  struct Change {
    // Whether all comes to rest, and Sol could have made no difference to it. If not, the rest says nothing.
    bool is_plain = false;
    bool is_telling = false;
    std::uint64_t floors = 0;  // A hash of how the floors changed, beat by beat.
    Id first_part = 0;         // This and the next say which of `new_parts_` are its own.
    Id parts = 0;
  };
  using Restore = std::function<Scope(Footing)>;  // Sets the world as a trial begins, with Sol at that spot.
  using Speak = std::function<void(const Scope&)>;

  ChangeMemo(const Rules& rules, SceneStore& scenes, Budget& budget);

  // For the calls below. Returns whether the scene allows them: nothing in it may mind where Sol is.
  bool turn_to(Id scene, Id stones);
  // A hash of all in the scene that Sol can stand on or be stopped by.
  std::uint64_t floors() const { return floors_; }

  Change change_by(const Sentence& command, const Restore& restore, const Speak& speak);
  Id scene_after(const Change& change);

private:
  static constexpr std::size_t most_things = 128;

  // What a command has looked at.
  struct Reach {
    Lookups lookups;
    std::bitset<most_things> woken;

    friend bool operator==(const Reach&, const Reach&) = default;
  };
  struct Facts {
    std::uint64_t floor = 0;
    WordId noun = WordId::none;
    std::uint8_t cell_bit = 0;
    bool casts_beams = false;
    bool minds_sol = false;
  };
  struct Shown {
    Facts facts;
    std::uint64_t hash = 0;
    bool is_always_seen = false;
  };

  Facts facts_of(const Thing& thing) const;
  bool has_plain_gates(const Events& events) const;
  std::uint64_t hash_within(const Reach& reach, std::uint64_t occasion) const;
  Change try_alone(const Restore& restore, const Speak& speak, Reach& reach);

  const Rules& rules_;
  SceneStore& scenes_;
  Budget& budget_;
  bool suits_level_;
  Id plain_sol_;
  std::bitset<most_things> linked_;  // Gates look at these with no index.
  std::vector<Facts> facts_;         // Of each part that is a thing.

  std::pair<Id, Id> scene_{no_id, no_id};  // And its stones.
  bool suits_scene_ = false;
  Ids parts_;
  std::vector<Shown> shown_;
  std::uint64_t occasion_ = 0;
  std::uint64_t floors_ = 0;
  Ids changed_;

  // An occasion is a command, its subjects, and all of a scene that is not things.
  Interner occasions_;
  std::vector<std::vector<Reach>> reaches_;
  std::size_t reach_count_ = 0;
  Interner sights_;  // An occasion, with all that is within one of its reaches.
  std::vector<Change> changes_;
  std::vector<std::pair<Id, Id>> new_parts_;  // Each with its index.
};

}  // namespace rephrased
