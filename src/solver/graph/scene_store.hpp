// The one world that a search works on, and every scene that it has saved from it.
// A scene is all of a world at rest but the tick, Sol's place and the stones.
#pragma once

#include <deque>

#include "solver/interner.hpp"
#include "world/fields.hpp"

namespace rephrased {

class SceneStore {
public:
  explicit SceneStore(const Rules& rules);

  World world;

  // What has changed since the last `load` or `save`.
  struct Changes {
    std::vector<Cell> cells;  // Where those things were, and are.
    bool has_sol = false;
  };

  // Both leave Sol's thing in no cell. Any change to the world must be saved before the next `load`.
  Id save();
  void load(Id scene);
  const Changes& changes() const { return changes_; }

  // Its setting, and then each thing.
  Ids parts_of(Id scene) const;
  // The scene of those parts, with nothing awake. They differ little from those of `like`.
  Id scene_of(std::span<const Id> parts, Id like);
  // Equal for scenes in which the same things are awake, and for the same reasons.
  std::uint64_t hash_of_wakefulness(Id scene) const;
  const Thing& thing(Id part) const { return things_[part]; }

  // Clears all that a trial does not begin with.
  void clear_scratch();

  // Puts Sol there without waking anything.
  void stand_at(Footing footing);

private:
  // All of a scene that is not in its things.
  static auto setting_of(World& world) { return fields_in_search<InSearch::scene, InSearch::follows>(world); }
  template <class... Fields>
  static std::tuple<Fields...> copy_of(std::tuple<Fields&...> fields);
  using Setting =
      decltype(copy_of(fields_in_search<InSearch::scene, InSearch::follows>(std::declval<World&>())));

  void lift_sol();
  Id save_setting();
  void load_setting(Id id);
  Id save_page(std::size_t page);

  const Rules* rules_;
  Interner scenes_;  // A setting, then pages, then what is awake.
  Interner pages_;   // Of things. Most scenes differ from another in one page.
  Interner thing_hashes_;
  std::deque<Thing> things_;
  Interner setting_hashes_;
  std::deque<Setting> settings_;

  Ids shown_things_;  // What the world now has.
  Ids shown_pages_;
  Id shown_setting_ = no_id;
  Changes changes_;
  Ids scene_;
  std::vector<std::uint64_t> awake_;
};

}  // namespace rephrased
