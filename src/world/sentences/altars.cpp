#include "world/sentences/altars.hpp"

#include <algorithm>

#include "language/meaning.hpp"
#include "world/furniture/devices.hpp"
#include "world/furniture/gates.hpp"
#include "world/sentences/wave.hpp"

namespace rephrased {

namespace {

std::vector<Reading> read_slots(const Rules& rules, const World& world, const Altar& altar,
                                const std::vector<int>& line) {
  std::vector<WordId> words;
  for (const int slot : line) {
    const int stone = slot == no_slot ? no_stone : world.slot_stones[slot];
    words.push_back(stone == no_stone ? WordId::none : world.stones[stone].word);
  }
  return read_line(rules.lexicon, words, altar.mirror);
}

std::vector<bool> slots_of_sentences(const Rules& rules, const World& world, bool are_laws) {
  std::vector<bool> slots(rules.level.slots.size());
  for (const Altar& altar : rules.level.altars) {
    for (const std::vector<int>& line : altar.lines) {
      for (const Reading& reading : read_slots(rules, world, altar, line)) {
        if ((std::ranges::count(world.laws, reading.sentence) > 0) != are_laws) continue;
        for (std::size_t i = 0; i < reading.length; ++i) slots[line[reading.first + i]] = true;
      }
    }
  }
  return slots;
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

void send_ring(const Scope& scope, const Slot& from) {
  launch_wave(scope, {.origin = centre_of(from.place)}, laws_in_force(scope.world.altars), scope.world.held);
}

}  // namespace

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
  if (inscribe(scope, edited.altar)) return send_ring(scope, edited);
  if (edited.kind != Slot::Kind::lock) return;
  work_gates(scope);
  start_watching(scope.world);
}

void reread_altars(const Scope& scope) {
  const Slot* changed = nullptr;
  for (const Slot& slot : scope.rules.level.slots) {
    if (inscribe(scope, slot.altar)) changed = &slot;
  }
  if (changed != nullptr) send_ring(scope, *changed);
}

}  // namespace rephrased
