// The beat: things that are awake obey their effects, do what they do by themselves, and fall.
#pragma once

#include <memory_resource>
#include <string>
#include <vector>

#include "world/world.hpp"

namespace rephrased {

// A step to the next cell that a thing would take.
struct Wish {
  ThingId thing = ThingId::none;
  Cell side;
  Cell other_side{};                     // To try if that is blocked.
  int haste = 0;                         // The faster wins a contested cell, and a fast thing clears a gap.
  ThingId until_beside = ThingId::none;  // It is dropped if this has come next to the thing.
  WordId verb = WordId::none;            // If a sentence is the cause.
  bool is_patrol = false;  // Sol does not wait for it, and if it is blocked the thing turns round.
};

// 1 for double rate, and -1 for half.
inline int haste_of(const Matter& thing) {
  return static_cast<int>(thing.is(Power::hastened)) - static_cast<int>(thing.is(Power::slowed));
}

// One beat in progress, as a verb's hooks see it. It has two rounds, of which only fast things use the first.
class Beat {
public:
  // In a level's opening, nothing happens by itself.
  explicit Beat(const Scope& scope, bool is_opening = false) : scope_(scope), is_opening_(is_opening) {}

  // Returns whether anything happened that is not yet at its end.
  bool run();

  const Scope& scope() const { return scope_; }
  // Whether what goes at that haste acts in this round. If it is waiting for its turn, the thing stays awake.
  bool is_due(ThingId id, int haste);

  bool has_moved(ThingId id) const { return moved_[index_of(id)] == round_; }  // In this round.

  // Wishes are granted together, at the end of the round. A thing takes only its first.
  void wish(const Wish& wish) { wishes_.push_back(wish); }
  // Raises a thing one metre with all that rests on it, if there is room. Returns whether it rose.
  bool lift(ThingId id);
  // Puts a thing somewhere else at once, if there is room.
  bool transport(ThingId id, Footing to);
  // At the end of the round, all that touches the thing hears the signal.
  void broadcast(std::string_view signal, ThingId from) { signals_.emplace_back(signal, from); }
  // Shows that a sentence cannot move a thing, once, just after its wave.
  void strain(ThingId id, WordId verb, Shrug cause = Shrug::no_room) const;

private:
  // In the order in which things come by them.
  enum class Moved : std::uint8_t { not_yet, in_first_round, in_second_round };

  void wake_from_afar() const;
  void run_round();
  void deliver_signals();
  void carry_sol() const;

  // In moves.cpp.
  void grant_wishes();
  bool try_step(const Wish& wish, Cell side);
  void slide(ThingId id, Cell side, bool is_patrol);
  void shift(ThingId id, Footing to, bool is_patrol = false);
  void rise_or_fall(ThingId id);

  const Scope& scope_;
  bool is_opening_;
  Moved round_ = Moved::in_first_round;
  bool has_slow_waiting_ = false;
  std::array<std::byte, 1024> buffer_;  // A small level's beat allocates nothing.
  std::pmr::monotonic_buffer_resource memory_{buffer_.data(), buffer_.size()};
  std::pmr::vector<ThingId> awake_{&memory_};
  std::pmr::vector<Moved> moved_{&memory_};
  std::pmr::vector<Wish> wishes_{&memory_};
  std::vector<std::pair<std::string, ThingId>> signals_;
  ThingId mount_ = ThingId::none;  // What Sol stands on, and how far it has gone.
  Footing ridden_;
};

// Whether two things in one cell or side by side are near enough in height to touch.
bool touch(const Matter& a, const Matter& b);

}  // namespace rephrased
