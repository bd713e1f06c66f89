#include "base/hash.hpp"
#include "world/world.hpp"

namespace rephrased {
namespace {

class WorldHash {
public:
  std::uint64_t value() const { return hash_.value(); }

  template <class... Parts>
  void fold(const Parts&... parts) {
    (add(parts), ...);
  }

private:
  template <class T>
  void add(const T& scalar) {
    hash_.add(scalar);
  }

  template <class T>
  void add(const std::optional<T>& maybe) {
    add(maybe.has_value());
    if (maybe) add(*maybe);
  }

  template <class T>
  void add(const std::vector<T>& list) {
    add(list.size());
    for (const T& item : list) add(item);
  }

  void add(const Effects& list) {
    add(list.size());
    for (const Effect& item : list) add(item);
  }
  void add(const Cell& c) { fold(c.x, c.y); }
  void add(const Point& p) { fold(p.x, p.y, p.z); }
  void add(const Footing& f) { fold(f.cell, f.height); }
  void add(const Fixture& f) { fold(f.kind, f.index); }
  void add(const Sentence& s) { fold(s.subject, s.verb, s.object); }
  void add(const Spoken& s) { fold(s.word, s.rune); }
  void add(const Stone& s) { fold(s.word, s.pedestal); }
  void add(const Inscription& i) { fold(i.sentences, i.changed); }
  void add(const Effect& e) {
    fold(e.subject, e.verb, e.object, e.phase, e.flipped.bits(), e.lent.bits(), e.grown, e.aged, e.count);
  }
  void add(const DeviceProgress& d) { fold(d.state, d.beats); }
  void add(const ScriptFailure& f) { fold(std::vector(f.behaviour.begin(), f.behaviour.end())); }
  void add(const Carry& c) { fold(c.from, c.to, c.landing, c.elapsed); }
  void add(const Wave::Target& t) { fold(t.distance, t.thing); }

  void add(const Wave& w) {
    fold(w.origin, w.radius, w.speed, w.least_radius, w.targets, w.cause.made, w.cause.mark, w.cause.repeats,
         w.command, w.words[0], w.words[1]);
  }

  void add(const Sol& s) {
    fold(s.at, s.velocity, s.facing.x, s.facing.y, s.grounded, s.ledge_grace, s.jump_wish, s.takeoff,
         s.passing, s.perch, s.dry_spots, s.carry, s.stone);
  }

  void add(const Thing& t) {
    fold(t.noun, t.cell, t.height, t.facing, t.size, t.age, t.statuses.bits(), t.gone, t.stilled, t.homing,
         t.burnt, t.counted, t.hover, t.effects);
  }
  void add(const Things& things) {
    for (std::size_t i = 0; i < things.size(); ++i) add(things[static_cast<ThingId>(i)]);
    for (const std::uint64_t bits : things.awake_bits()) add(bits);
  }

  Hash hash_;
};

}  // namespace

std::uint64_t hash_of(const World& world) {
  WorldHash hash;
  hash.fold(world.tick, world.things, world.sol, world.stones, world.slot_stones, world.altars, world.laws,
            world.waiting, world.held, world.wave, world.watching, world.hurried, world.until_beat,
            world.noticed, world.notice_cooldown, world.drawing_unlocked, world.won);
  hash.fold(world.runes, world.has_unread_stones, world.open_gates, world.called_listeners, world.devices,
            world.failures, world.watched_beats, world.watch_mark, world.is_offbeat, world.changed_nouns);
  return hash.value();
}

std::uint64_t hash_of(const Thing& thing) {
  WorldHash hash;
  hash.fold(thing);
  return hash.value();
}

}  // namespace rephrased
