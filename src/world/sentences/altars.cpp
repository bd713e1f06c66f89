#include "world/sentences/altars.hpp"

#include <algorithm>

#include "language/meaning.hpp"
#include "world/fields.hpp"
#include "world/furniture/devices.hpp"
#include "world/furniture/gates.hpp"
#include "world/sentences/wave.hpp"
#include "world/things/matter.hpp"

namespace rephrased {

namespace {

std::vector<Reading> read_slots(const Rules& rules, const World& world, const Altar& altar,
                                const std::vector<int>& line) {
  std::vector<WordId> words;
  words.reserve(line.size());
  for (const int slot : line)
    words.push_back(slot == no_slot ? WordId::none : word_in_slot(rules, world, slot));
  return read_line(rules.lexicon, words, altar.mirror);
}

std::vector<int> count_sentences(const Rules& rules, const World& world, bool are_laws) {
  std::vector<int> counts(rules.level.slots.size());
  for (const Altar& altar : rules.level.altars) {
    for (const std::vector<int>& line : altar.lines) {
      for (const Reading& reading : read_slots(rules, world, altar, line)) {
        if ((std::ranges::count(world.laws, reading.sentence) > 0) != are_laws) continue;
        for (std::size_t i = 0; i < reading.length; ++i) ++counts[line[reading.first + i]];
      }
    }
  }
  return counts;
}

std::vector<bool> slots_of_sentences(const Rules& rules, const World& world, bool are_laws) {
  const std::vector<int> counts = count_sentences(rules, world, are_laws);
  return {counts.begin(), counts.end()};
}

// Returns whether it reads differently.
bool inscribe(const Scope& scope, int altar) {
  World& world = scope.world;
  std::vector<Sentence> sentences = read_altar(scope.rules, world, scope.rules.level.altars[altar]);
  if (sentences == world.altars[altar].sentences) return false;
  const int latest = std::ranges::max(world.altars, {}, &Inscription::changed).changed;
  world.altars[altar] = {std::move(sentences), latest + 1};
  return true;
}

void send_ring(const Scope& scope, const Slot& from, Author author) {
  launch_wave(scope, {.origin = centre_of(from.place)}, laws_in_force(scope.world.altars), scope.world.held,
              author);
}

}  // namespace

ThingId thing_read_by(const Rules& rules, const World& world, const Slot& slot) {
  if (slot.kind != Slot::Kind::reading) return ThingId::none;
  for (const ThingId id : world.things.in_cell(slot.place.cell)) {
    const Thing& thing = world.things[id];
    if (rules.birth_of(id).rune != no_rune && thing.height == slot.place.height && is_present(thing) &&
        !thing.is(Status::dirty))
      return id;
  }
  return ThingId::none;
}

WordId word_in_slot(const Rules& rules, const World& world, int slot) {
  if (const int stone = world.slot_stones[slot]; stone != no_stone) return world.stones[stone].word;
  const ThingId thing = thing_read_by(rules, world, rules.level.slots[slot]);
  return thing == ThingId::none ? WordId::none : world.runes[rules.birth_of(thing).rune];
}

std::vector<Sentence> read_altar(const Rules& rules, const World& world, const Altar& altar) {
  std::vector<Sentence> sentences;
  for (const std::vector<int>& line : altar.lines) {
    for (const Reading& reading : read_slots(rules, world, altar, line))
      sentences.push_back(reading.sentence);
  }
  return sentences;
}

void lay_out_stones(const Rules& rules, World& world) {
  const Level& level = rules.level;
  for (const PlacedWord& rune : level.runes) world.runes.push_back(first_word_of(level, rune));
  for (const PlacedWord& pedestal : level.pedestals) {
    const bool is_spare = pedestal.word == WordId::none;
    world.stones.push_back(
        {first_word_of(level, pedestal), is_spare ? no_pedestal : static_cast<int>(world.stones.size())});
  }
  for (const Slot& slot : level.slots) {
    const bool filled = slot.word != WordId::none && slot.kind != Slot::Kind::lock;
    world.slot_stones.push_back(filled ? static_cast<int>(world.stones.size()) : no_stone);
    if (filled) world.stones.push_back({slot.word});
  }
  for (const Altar& altar : level.altars) {
    world.altars.push_back({read_altar(rules, world, altar), static_cast<int>(world.altars.size())});
  }
  world.laws = laws_in_force(world.altars);
  world.standing = standing_sentences(rules.lexicon, world.laws, {});
}

std::vector<int> laws_through_slots(const Rules& rules, const World& world) {
  return count_sentences(rules, world, true);
}

std::vector<bool> slots_in_force(const Rules& rules, const World& world) {
  return slots_of_sentences(rules, world, true);
}

std::vector<bool> slots_overruled(const Rules& rules, const World& world) {
  std::vector<bool> overruled = slots_of_sentences(rules, world, false);
  const std::vector<bool> in_force = slots_in_force(rules, world);
  for (std::size_t i = 0; i < overruled.size(); ++i) overruled[i] = overruled[i] && !in_force[i];
  return overruled;
}

void reread_altar(const Scope& scope, int slot) {
  const Slot& edited = scope.rules.level.slots[slot];
  if (inscribe(scope, edited.altar)) return send_ring(scope, edited, Author::sol);
  if (edited.kind != Slot::Kind::lock) return;
  work_gates(scope);
  start_watching(scope.world);
}

void reread_altars(const Scope& scope) {
  const Slot* changed = nullptr;
  for (const Slot& slot : scope.rules.level.slots) {
    if (inscribe(scope, slot.altar)) changed = &slot;
  }
  if (changed != nullptr) send_ring(scope, *changed, Author::device);
}

const Slot* read_things(const Scope& scope) {
  const Slot* changed = nullptr;
  for (const int altar : scope.rules.reading_altars()) {
    if (!inscribe(scope, altar)) continue;
    changed = &*std::ranges::find_if(scope.rules.level.slots, [altar](const Slot& slot) {
      return slot.altar == altar && slot.kind == Slot::Kind::reading;
    });
    scope.raise(event::AltarRewritten{altar});
    // So that laws which come round again are seen to repeat, though nothing moves.
    WorldHasher hasher;
    write_numbers(hasher, std::tie(altar, scope.world.altars[altar].sentences));
    scope.stirred += hasher.hash.value() | 1U;
  }
  return changed;
}

void proclaim_reading(const Scope& scope, const Slot& from, bool with_ring) {
  scope.world.things.wake(scope.rules.sol);  // So that a beat follows.
  if (with_ring) return send_ring(scope, from, Author::thing);
  change_laws_at_once(scope, centre_of(from.place), laws_in_force(scope.world.altars));
}

}  // namespace rephrased
