#include "world/altars.hpp"

#include <algorithm>
#include <utility>

#include "world/wave.hpp"

namespace rephrased {
namespace {

std::vector<Reading> read_slots(const Rules& rules, const World& world, const std::vector<int>& line) {
  std::vector<WordId> words;
  for (const int slot : line) {
    const int stone = slot == no_slot ? no_stone : world.slot_stones[slot];
    words.push_back(stone == no_stone ? WordId::none : world.stones[stone].word);
  }
  return read_line(rules.lexicon, words);
}

std::vector<Sentence> read_altar(const Rules& rules, const World& world, const Altar& altar) {
  std::vector<Sentence> sentences;
  for (const std::vector<int>& line : altar.lines) {
    for (const Reading& reading : read_slots(rules, world, line)) sentences.push_back(reading.sentence);
  }
  return sentences;
}

// The subjects of the laws that only one of the lists has.
std::set<WordId> subjects_changed(const std::vector<Sentence>& before, const std::vector<Sentence>& after) {
  std::set<WordId> subjects;
  const auto add_missing = [&subjects](const std::vector<Sentence>& from, const std::vector<Sentence>& in) {
    for (const Sentence& law : from) {
      if (std::ranges::find(in, law) == in.end()) subjects.insert(law.subject);
    }
  };
  add_missing(before, after);
  add_missing(after, before);
  return subjects;
}

void reread_altar(const Scope& scope, const Slot& edited) {
  World& world = scope.world;
  std::vector<Sentence> sentences = read_altar(scope.rules, world, scope.rules.level.altars[edited.altar]);
  if (sentences == world.altars[edited.altar].sentences) return;

  const int latest = std::ranges::max(world.altars, {}, &Inscription::changed).changed;
  world.altars[edited.altar] = {std::move(sentences), latest + 1};
  const std::vector<Sentence> before = std::exchange(world.laws, laws_in_force(world.altars));
  launch_wave(scope, {.origin = centre_of(edited.place)}, subjects_changed(before, world.laws));
}

}  // namespace

void lay_out_stones(const Rules& rules, World& world) {
  const Level& level = rules.level;
  for (const PlacedWord& pedestal : level.pedestals) {
    world.stones.push_back({pedestal.word, static_cast<int>(world.stones.size())});
  }
  for (const Slot& slot : level.slots) {
    const bool filled = slot.first_word != WordId::none;
    world.slot_stones.push_back(filled ? static_cast<int>(world.stones.size()) : no_stone);
    if (filled) world.stones.push_back({slot.first_word});
  }
  for (const Altar& altar : level.altars) {
    world.altars.push_back({read_altar(rules, world, altar), static_cast<int>(world.altars.size())});
  }
  world.laws = laws_in_force(world.altars);
}

int stone_on_pedestal(const World& world, int pedestal) {
  const auto owner = std::ranges::find(world.stones, pedestal, &Stone::pedestal);
  if (owner == world.stones.end()) return no_stone;
  const auto stone = static_cast<int>(owner - world.stones.begin());
  const bool away =
      stone == world.sol.stone || std::ranges::find(world.slot_stones, stone) != world.slot_stones.end();
  return away ? no_stone : stone;
}

std::vector<bool> slots_in_force(const Rules& rules, const World& world) {
  std::vector<bool> in_force(rules.level.slots.size());
  for (const Altar& altar : rules.level.altars) {
    for (const std::vector<int>& line : altar.lines) {
      for (const Reading& reading : read_slots(rules, world, line)) {
        if (std::ranges::find(world.laws, reading.sentence) == world.laws.end()) continue;
        for (std::size_t i = 0; i < reading.length; ++i) in_force[line[reading.first + i]] = true;
      }
    }
  }
  return in_force;
}

void use_slot(const Scope& scope, int slot) {
  int& held = scope.world.sol.stone;
  int& set = scope.world.slot_stones[slot];
  std::swap(held, set);
  if (held != no_stone) scope.raise(event::StoneTaken{held});
  if (set != no_stone) scope.raise(event::StoneSet{set, scope.rules.level.slots[slot].place});
  reread_altar(scope, scope.rules.level.slots[slot]);
}

void take_from_pedestal(const Scope& scope, int pedestal) {
  World& world = scope.world;
  const int taken = stone_on_pedestal(world, pedestal);
  if (world.sol.stone != no_stone) {
    // A stone with no home of its own takes this one.
    int& home = world.stones[world.sol.stone].pedestal;
    if (home == no_pedestal) std::swap(home, world.stones[taken].pedestal);
    send_stone_home(scope);
  }
  world.sol.stone = taken;
  scope.raise(event::StoneTaken{taken});
}

void send_stone_home(const Scope& scope) {
  scope.raise(event::StoneSentHome{std::exchange(scope.world.sol.stone, no_stone)});
}

}  // namespace rephrased
