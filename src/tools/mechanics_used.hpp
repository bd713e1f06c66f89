// Works out from what happens in play which rules it rests on.
#pragma once

#include "content/levels/teaching.hpp"
#include "world/world.hpp"

namespace rephrased {

class MechanicsUsed {
public:
  MechanicsUsed(const Rules& rules, World start) : rules_(rules), before_(std::move(start)) {}

  // Call after each tick, with its events.
  void observe(const World& world, const Events& events);
  const Mechanics& found() const { return found_; }

private:
  void note(Mechanic mechanic, bool is_used = true) {
    if (is_used) found_.insert(mechanic);
  }

  void note_event(const World& world, const Events& events, const Event& event);
  void note_wave(const World& world);
  void note_release(const World& world, ThingId id);
  void note_renaming(const World& world, ThingId id);
  void note_move(const World& world, const Events& events, const event::Moved& move);
  void note_floor(const Thing& floor);
  void note_gate(const World& world, int gate);
  void note_sentences(const World& world);
  void note_thing(const World& world, const Events& events, ThingId id);
  void note_rest(const World& world);

  const Rules& rules_;
  World before_;
  std::set<std::pair<ThingId, WordId>> held_back_;  // Things that a verb would move, and could not.
  Mechanics found_;
};

}  // namespace rephrased
