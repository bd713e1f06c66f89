#include "saves/world_fit.hpp"

#include <algorithm>

#include "world/fields.hpp"
#include "world/things/matter.hpp"

namespace rephrased {
namespace {

// Far past any level, and far short of where arithmetic on millimetres overflows.
constexpr int farthest_cell = 1000;
constexpr int largest_count = farthest_cell * metre;

// It is shown every value in the world, and judges those whose types it has a test for.
class Validator {
public:
  Validator(const Rules& rules, const World& start, const World& world)
      : rules_(rules), start_(start), w_(world) {}

  bool holds() {
    const auto has_its_length = [this](const auto& field) {
      if constexpr (std::ranges::range<decltype(w_.*field.member)>) {
        return field.note.length == Length::any || (w_.*field.member).size() == (start_.*field.member).size();
      }
      return true;
    };
    is_valid_ = std::apply([&](const auto&... field) { return (has_its_length(field) && ...); },
                           listed_fields<World>);
    write_numbers(*this, w_);
    return is_valid_ && w_.tick >= 0 && w_.tick < std::int64_t{1} << 62 && stones_fit() && devices_fit();
  }

  void put(std::int64_t /*number*/) {}

  template <class T>
  void see(const T& value) {
    is_valid_ = is_valid_ && ok(value);
  }

  void write(const Things& things) {
    for (std::size_t i = 0; i < things.size(); ++i) {
      const Thing& thing = things[static_cast<ThingId>(i)];
      const Thing& born = start_.things[static_cast<ThingId>(i)];
      is_valid_ = is_valid_ && thing.has(Trait::player) == born.has(Trait::player);
      if (thing != born) write_numbers(*this, thing);
    }
    const std::size_t spare_bits = things.size() % 64;
    is_valid_ = is_valid_ && (spare_bits == 0 || things.awake_bits().back() >> spare_bits == 0);
  }

private:
  // -1 is "none" in each list.
  static bool is_in(int index, std::size_t size) { return index >= -1 && index < static_cast<int>(size); }
  bool is_noun(WordId word) const { return rules_.lexicon.is_noun(word); }

  template <class T>
  static bool ok(const T& /*value*/) {
    return true;
  }
  static bool ok(const int& count) { return count > -largest_count && count < largest_count; }
  static bool ok(const Footing& f) {
    return std::ranges::all_of(std::array{f.cell.x, f.cell.y, f.height},
                               [](int each) { return each > -farthest_cell && each < farthest_cell; });
  }
  bool ok(const Carry& c) const { return c.elapsed >= 0 && c.elapsed <= rules_.safety.carry_ticks; }
  bool ok(const Stone& s) const { return is_in(s.pedestal, rules_.level.pedestals.size()); }
  bool ok(const Spoken& s) const { return is_in(s.rune, w_.runes.size()); }
  static bool ok(const std::optional<Spoken>& s) { return !s || s->word != WordId::none; }
  bool ok(const Wave::Target& t) const { return index_of(t.thing) < w_.things.size(); }
  bool ok(const Fixture& f) const { return std::ranges::count(rules_.fixtures(), f) > 0; }

  bool ok(const Sentence& s) const {
    std::vector words{s.subject, s.verb, s.object};
    std::erase(words, WordId::none);
    return parse_sentence(rules_.lexicon, words, true) == s;
  }

  static bool ok(const Wave& w) {
    return w.speed > 0 && (!w.command || std::ranges::count(w.words, WordId::none, &Spoken::word) == 0);
  }

  static bool ok(const Sol& s) {
    return std::ranges::all_of(std::array{s.velocity.x, s.velocity.y, s.velocity.z, s.facing.x, s.facing.y},
                               [](int each) { return each >= -2 * metre && each <= 2 * metre; });
  }

  bool ok(const Matter& m) const {
    return is_noun(m.noun) && ok(Footing{m.cell, m.height}) && m.facing <= Facing::west &&
           m.size <= Size::large && m.age <= Age::old;
  }

  bool ok(const Effect& e) const {
    return rules_.lexicon.is_verb(e.verb) && e.phase <= Effect::Phase::leaving &&
           (e.object == WordId::none || is_noun(e.object));
  }

  bool stones_fit() const {
    const auto is_held = [this](int stone) {
      return is_in(stone, w_.stones.size()) && (stone == no_stone || w_.stones[stone].word != WordId::none);
    };
    return w_.stones.size() >= start_.stones.size() && is_held(w_.sol.stone) &&
           std::ranges::all_of(w_.slot_stones, is_held);
  }

  bool devices_fit() const {
    return std::ranges::equal(w_.devices, rules_.level.devices,
                              [](DeviceProgress now, const Mechanism& device) {
                                return now.state >= 0 && now.state < std::ssize(device.states);
                              });
  }

  const Rules& rules_;
  const World& start_;
  const World& w_;
  bool is_valid_ = true;
};

}  // namespace

bool fits(const Rules& rules, const World& start, const World& world) {
  return Validator(rules, start, world).holds();
}

}  // namespace rephrased
