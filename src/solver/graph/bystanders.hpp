// Things do not feel Sol, so one trial shows what they do wherever he stands. This follows a Sol on each
// footing that they disturb, by the world's own rules for riding and being thrown back, and so spares those a
// trial each.
#pragma once

#include <span>

#include "solver/cell_set.hpp"
#include "world/world.hpp"

namespace rephrased {

class Bystanders {
public:
  struct Bystander {
    enum class Fate : std::uint8_t {
      stands,
      thrown,   // Others carry on for him, from wherever he may be put down.
      unknown,  // He falls, or meets a gate: only a trial can tell.
    };

    Footing start;
    Footing at;
    Fate fate = Fate::stands;
    std::optional<Footing> shore;  // That he has been carried back to, by luck.
    bool has_won = false;
    ThingId mount = ThingId::none;
    Footing mount_at;
  };

  // `world` is the one that trials are run on.
  Bystanders(const Rules& rules, World& world) : rules_(rules), world_(world) {}

  // For the trials from one area. The list of its dry footings is sorted.
  void set_area(std::span<const Footing> footings, std::span<const Footing> dry);

  // Call once a deed has launched its wave. `has_shores`: the water can return him to no place but `dry`.
  void begin(bool has_shores);
  void give_up() { is_following_ = false; }
  void after_wave();
  void after_beat(const Events& events);

  // Whether the list is good for a trial that has left the real Sol alone. Those not in it have not stirred.
  bool is_complete() const { return is_following_ && !world_.things.any_awake(); }
  std::span<const Bystander> all() const { return all_; }

private:
  void find_disturbed(const Events& events);
  void stand_on(Bystander& one);
  void carry(std::size_t index, bool has_gate_moved);
  void throw_back(std::size_t index, Footing last_resort);

  const Rules& rules_;
  World& world_;
  CellSet on_ground_{rules_.level.ground};  // The cells in which he can stand on the ground.
  std::span<const Footing> dry_;
  std::vector<Footing> raised_;  // Those that are on things.
  bool is_following_ = false;
  bool has_shores_ = false;
  std::size_t events_seen_ = 0;
  std::vector<Bystander> all_;
  CellSet followed_{rules_.level.ground};   // Those of them that have a bystander.
  CellSet disturbed_{rules_.level.ground};  // Since the bystanders last moved.
  Sol double_;  // It takes the real one's place in the world while the rules are asked.
  Events unseen_;
};

}  // namespace rephrased
