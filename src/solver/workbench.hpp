// The one world that a search works on, and every scene that it has saved from it.
// A scene is all of a world at rest but the tick, Sol's place and the stones.
#pragma once

#include <deque>

#include "solver/interner.hpp"
#include "world/world.hpp"

namespace rephrased {

class Workbench {
public:
  explicit Workbench(const Rules& rules);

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

  // Puts Sol there without waking anything.
  void stand_at(Footing footing);

private:
  // All of a scene that is not in its things.
  struct Setting {
    std::vector<Inscription> altars;
    std::vector<Sentence> laws;
    std::vector<Sentence> standing;
    std::optional<Sentence> held;
    std::vector<WordId> runes;
    std::vector<bool> open_gates;
    std::vector<bool> called_listeners;
    std::vector<DeviceProgress> devices;
    std::vector<ScriptFailure> failures;
    std::optional<Footing> perch;
    bool drawing_unlocked = false;
  };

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
