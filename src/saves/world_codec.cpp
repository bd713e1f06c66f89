#include "saves/world_codec.hpp"

#include <stdexcept>

namespace rephrased {

namespace {

// Names each part of a world once, for both directions. `Tape` moves one number.
template <class Tape>
class Parts {
public:
  explicit Parts(Tape& tape) : tape_(tape) {}

  template <class... Each>
  void operator()(Each&... each) {
    (part(each), ...);
  }

  void all_but_things(World& w) {
    (*this)(w.tick, w.sol, w.runes, w.stones, w.slot_stones, w.altars, w.laws, w.has_unread_stones, w.waiting,
            w.held, w.standing, w.wave);
    (*this)(w.open_gates, w.called_listeners, w.devices, w.failures, w.watching, w.hurried, w.watched_beats,
            w.watch_mark);
    (*this)(w.until_beat, w.is_offbeat, w.changed_nouns, w.noticed, w.notice_cooldown, w.drawing_unlocked,
            w.won);
  }

private:
  template <class T>
  void part(T& scalar) {
    scalar = static_cast<T>(tape_.number(static_cast<std::int64_t>(scalar)));
  }

  void part(WordId& word) { word = tape_.word(word); }

  template <class Enum, class Bits>
  void part(EnumSet<Enum, Bits>& set) {
    const auto bits = static_cast<std::uint64_t>(tape_.number(set.bits()));
    for (std::size_t i = 0; i < sizeof(Bits) * 8; ++i) set.set(static_cast<Enum>(i), (bits >> i & 1U) != 0);
  }

  template <class T>
  void part(std::optional<T>& maybe) {
    if (tape_.number(maybe ? 1 : 0) == 0) return maybe.reset();
    if (!maybe) maybe = T{};
    part(*maybe);
  }

  template <class List>
  void each_of(List& list) {
    list.resize(tape_.count(list.size()));
    for (std::size_t i = 0; i < list.size(); ++i) {
      typename List::value_type item = list[i];
      part(item);
      list[i] = item;
    }
  }

  template <class T>
  void part(std::vector<T>& list) {
    each_of(list);
  }
  void part(std::string& text) { each_of(text); }

  void part(Effects& effects) {
    std::vector<Effect> list(effects.begin(), effects.end());
    part(list);
    effects = {};
    for (const Effect& effect : list) effects.push_back(effect);
  }

  void part(Cell& c) { (*this)(c.x, c.y); }
  void part(Point& p) { (*this)(p.x, p.y, p.z); }
  void part(Footing& f) { (*this)(f.cell, f.height); }
  void part(Fixture& f) { (*this)(f.kind, f.index); }
  void part(Sentence& s) { (*this)(s.subject, s.verb, s.object); }
  void part(Spoken& s) { (*this)(s.word, s.rune); }
  void part(Stone& s) { (*this)(s.word, s.pedestal); }
  void part(Inscription& i) { (*this)(i.sentences, i.changed); }
  void part(DeviceProgress& d) { (*this)(d.state, d.beats); }
  void part(ScriptFailure& f) { (*this)(f.behaviour, f.fault.file, f.fault.line, f.fault.cause); }
  void part(Carry& c) { (*this)(c.from, c.to, c.landing, c.elapsed); }
  void part(Wave::Target& t) { (*this)(t.distance, t.thing); }
  void part(Effect& e) {
    (*this)(e.subject, e.verb, e.object, e.phase, e.flipped, e.lent, e.grown, e.aged, e.count);
  }

  void part(Wave& w) {
    (*this)(w.origin, w.radius, w.speed, w.least_radius, w.targets, w.cause.made, w.cause.mark,
            w.cause.repeats, w.command, w.words[0], w.words[1]);
  }

  void part(Sol& s) {
    (*this)(s.at, s.velocity, s.facing.x, s.facing.y, s.grounded, s.ledge_grace, s.jump_wish, s.takeoff,
            s.passing, s.perch, s.dry_spots, s.carry, s.stone);
  }

  void part(Thing& t) {
    (*this)(t.noun, t.traits, t.stature, t.cell, t.height, t.facing, t.size, t.age, t.statuses, t.powers,
            t.gone, t.flows);
    (*this)(t.stilled, t.homing, t.burnt, t.counted, t.hover, t.effects);
  }

  Tape& tape_;
};

struct Recording {
  std::vector<std::int64_t> numbers;

  std::int64_t number(std::int64_t value) { return numbers.emplace_back(value); }
  std::size_t count(std::size_t value) {
    return static_cast<std::size_t>(number(static_cast<std::int64_t>(value)));
  }
  WordId word(WordId value) { return static_cast<WordId>(count(index_of(value))); }
};

struct Playback {
  std::span<const std::int64_t> left;
  const std::function<WordId(std::size_t)>& word_for;
  bool is_sound = true;
  bool has_new_ids = false;

  std::int64_t number(std::int64_t /*before*/ = 0) {
    is_sound = is_sound && !left.empty();
    return is_sound ? std::exchange(left, left.subspan(1)).front() : 0;
  }

  std::size_t count(std::size_t /*before*/ = 0) {
    const auto value = static_cast<std::size_t>(number());
    is_sound = is_sound && value <= left.size();
    return is_sound ? value : 0;
  }

  WordId word(WordId /*before*/) {
    const auto stored = static_cast<std::size_t>(number());
    if (stored == index_of(WordId::none)) return WordId::none;
    const WordId now = word_for(stored);
    is_sound = is_sound && now != WordId::none;
    has_new_ids = has_new_ids || index_of(now) != stored;
    return now;
  }
};

}  // namespace

std::vector<std::int64_t> encode_world(const World& world, const World& earlier) {
  Recording tape;
  Parts parts(tape);
  World copy = world;
  parts.all_but_things(copy);
  std::vector<std::uint64_t> awake(world.things.awake_bits().begin(), world.things.awake_bits().end());
  parts(awake);
  for (std::size_t i = 0; i < world.things.size(); ++i) {
    auto id = static_cast<ThingId>(i);
    if (Thing thing = world.things[id]; thing != earlier.things[id]) parts(id, thing);
  }
  return tape.numbers;
}

std::optional<World> decode_world(std::span<const std::int64_t> numbers, const World& earlier,
                                  const std::function<WordId(std::size_t)>& word_for) {
  Playback tape{numbers, word_for};
  Parts parts(tape);
  World world = earlier;
  std::vector<std::uint64_t> awake;
  parts.all_but_things(world);
  parts(awake);
  while (tape.is_sound && !tape.left.empty()) {
    ThingId id{};
    Thing thing;
    parts(id, thing);
    tape.is_sound = tape.is_sound && index_of(id) < world.things.size() && thing.noun != WordId::none;
    if (tape.is_sound) world.things.replace(id, thing);
  }
  if (!tape.is_sound || awake.size() != world.things.awake_bits().size()) return std::nullopt;
  world.things.set_awake_bits(awake);
  if (tape.has_new_ids) world.changed_nouns = ~std::uint64_t{0};
  return world;
}

}  // namespace rephrased
