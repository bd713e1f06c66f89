#include "saves/world_fit.hpp"

#include "world/matter.hpp"

namespace rephrased {
namespace {

// Far past any level, and far short of where arithmetic on millimetres overflows.
constexpr int farthest_cell = 1000;
constexpr int largest_count = farthest_cell * metre;

class Fitting {
public:
  Fitting(const Rules& rules, const World& start, const World& world)
      : rules_(rules), start_(start), w_(world) {}

  bool holds() const {
    const auto same_size = [this](auto... list) {
      return (((w_.*list).size() == (start_.*list).size()) && ...);
    };
    return same_size(&World::runes, &World::slot_stones, &World::altars, &World::open_gates,
                     &World::called_listeners, &World::devices) &&
           fit(w_.sol, w_.stones, w_.altars, w_.laws, w_.waiting, w_.held, w_.standing, w_.wave, w_.noticed,
               w_.watched_beats, w_.until_beat, w_.notice_cooldown) &&
           w_.tick >= 0 && w_.tick < std::int64_t{1} << 62 && stones_fit() && devices_fit() && things_fit();
  }

private:
  template <class... Each>
  bool fit(const Each&... each) const {
    return (ok(each) && ...);
  }

  // -1 is "none" in each list.
  static bool is_in(int index, std::size_t size) { return index >= -1 && index < static_cast<int>(size); }

  bool is_noun(WordId word) const { return word != WordId::none && !rules_.lexicon.is_verb(word); }
  bool is_verb(WordId word) const { return word != WordId::none && rules_.lexicon.is_verb(word); }

  template <class T>
  bool ok(const std::optional<T>& maybe) const {
    return !maybe || ok(*maybe);
  }
  template <class T>
  bool ok(const std::vector<T>& list) const {
    return std::ranges::all_of(list, [this](const T& each) { return ok(each); });
  }

  static bool ok(int count) { return count > -largest_count && count < largest_count; }
  static bool ok(Footing f) {
    return std::ranges::all_of(std::array{f.cell.x, f.cell.y, f.height},
                               [](int each) { return each > -farthest_cell && each < farthest_cell; });
  }
  bool ok(Point p) const { return fit(p.x, p.y, p.z); }
  bool ok(const Carry& c) const {
    return fit(c.from, c.to, c.landing) && c.elapsed >= 0 && c.elapsed <= rules_.safety.carry_ticks;
  }
  bool ok(const Stone& s) const { return is_in(s.pedestal, rules_.level.pedestals.size()); }
  bool ok(const Inscription& i) const { return fit(i.sentences, i.changed); }
  bool ok(const Spoken& s) const { return s.word != WordId::none && is_in(s.rune, w_.runes.size()); }
  bool ok(const Wave::Target& t) const { return ok(t.distance) && index_of(t.thing) < w_.things.size(); }
  bool ok(Fixture f) const { return std::ranges::count(rules_.fixtures(), f) > 0; }

  bool ok(const Sentence& s) const {
    std::vector words{s.subject, s.verb, s.object};
    std::erase(words, WordId::none);
    return parse_sentence(rules_.lexicon, words, true) == s;
  }

  bool ok(const Wave& w) const {
    return fit(w.origin, w.radius, w.speed, w.least_radius, w.targets, w.cause.made, w.cause.mark,
               w.command) &&
           w.speed > 0 && (!w.command || fit(w.words[0], w.words[1]));
  }

  bool ok(const Sol& s) const {
    const auto is_small = [](int each) { return each >= -2 * metre && each <= 2 * metre; };
    return fit(s.at, s.ledge_grace, s.jump_wish, s.takeoff, s.passing, s.perch, s.dry_spots, s.carry) &&
           std::ranges::all_of(std::array{s.velocity.x, s.velocity.y, s.velocity.z, s.facing.x, s.facing.y},
                               is_small);
  }

  bool stones_fit() const {
    const auto is_held = [this](int stone) {
      return is_in(stone, w_.stones.size()) && (stone == no_stone || w_.stones[stone].word != WordId::none);
    };
    return w_.stones.size() >= start_.stones.size() && is_held(w_.sol.stone) &&
           std::ranges::all_of(w_.slot_stones, is_held);
  }

  bool devices_fit() const {
    return std::ranges::equal(
        w_.devices, rules_.level.devices, [](DeviceProgress now, const Mechanism& device) {
          return now.state >= 0 && now.state < std::ssize(device.states) && ok(now.beats);
        });
  }

  bool ok(const Effect& e) const {
    return is_verb(e.verb) && e.phase <= Effect::Phase::leaving &&
           (e.object == WordId::none || is_noun(e.object));
  }

  bool things_fit() const {
    for (std::size_t i = 0; i < w_.things.size(); ++i) {
      const Thing& thing = w_.things[static_cast<ThingId>(i)];
      const Thing& born = start_.things[static_cast<ThingId>(i)];
      if (thing == born) continue;
      if (!is_noun(thing.noun) || !ok(Footing{thing.cell, thing.height}) || thing.facing > Facing::west ||
          thing.size > Size::large || thing.age > Age::old ||
          thing.has(Trait::player) != born.has(Trait::player) ||
          !std::ranges::all_of(thing.effects, [this](const Effect& effect) { return ok(effect); }))
        return false;
    }
    const std::size_t spare_bits = w_.things.size() % 64;
    return spare_bits == 0 || w_.things.awake_bits().back() >> spare_bits == 0;
  }

  const Rules& rules_;
  const World& start_;
  const World& w_;
};

}  // namespace

bool fits(const Rules& rules, const World& start, const World& world) {
  return Fitting(rules, start, world).holds();
}

}  // namespace rephrased
