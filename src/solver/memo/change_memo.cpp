#include "solver/memo/change_memo.hpp"

#include <bit>

#include "solver/graph/settle.hpp"
#include "solver/graph/trials.hpp"
#include "world/furniture/sensors.hpp"
#include "world/sol/presence.hpp"
#include "world/things/beams.hpp"
#include "world/things/matter.hpp"

namespace rephrased {

ChangeMemo::ChangeMemo(const Rules& rules, SceneStore& scenes, Budget& budget)
    : rules_(rules),
      scenes_(scenes),
      budget_(budget),
      plain_sol_(scenes.parts_of(scenes.save())[index_of(rules.sol) + 1]) {
  const Level& level = rules.level;
  suits_level_ = level.things.size() <= most_things && level.devices.empty() &&
                 rules.reading_altars().empty() && !may_chain_beams(level) &&
                 scenes.thing(plain_sol_).effects.empty();
  for (const Gate& gate : level.gates) {
    for (const Link link : gate.links) {
      if (link.kind == Link::Kind::thing && suits_level_) linked_.set(link.index);
    }
  }
}

ChangeMemo::Facts ChangeMemo::facts_of(const Thing& thing) const {
  const Thing& sol = scenes_.thing(plain_sol_);
  const bool is_steady =
      has_top(thing) && thing.effects.empty() && !thing.traits.meets({Trait::flies, Trait::buoyant});
  int shape = tallness(thing);
  for (const bool is_so : {stops_sol(thing, sol), harms(thing, sol), is_solid(thing), is_fluid(thing),
                           has_top(thing), thing.has(Trait::solid), is_steady, thing.homing, thing.gone})
    shape = shape * 2 + (is_so ? 1 : 0);
  // Anything in the start's cell may decide where he is set as a last resort.
  const bool matters = stops_sol(thing, sol) || thing.cell == rules_.level.start;
  // He wakes what he passes, which a script can tell, and which shifts the turn of what is slow.
  return {matters ? Hash().add((std::int64_t{shape} << 32) + packed({thing.cell, thing.height})).value() : 0,
          thing.noun, static_cast<std::uint8_t>(Lookups::bit_of(thing.cell)), casts_beams(thing),
          thing.is(Power::slowed) || may_notice_sol(rules_, thing)};
}

// He could hold a gate that shuts, or one that a thing jams.
bool ChangeMemo::has_plain_gates(const Events& events) const {
  const World& world = scenes_.world;
  const auto shuts = [](const Event& event) {
    const auto* moved = std::get_if<event::GateMoved>(&event);
    return moved != nullptr && !moved->opened;
  };
  return std::ranges::none_of(events, shuts) &&
         std::ranges::all_of(rules_.level.gates, [&world](const Gate& gate) {
           return world.things.in_cell(gate.place.cell).empty();
         });
}

bool ChangeMemo::turn_to(Id scene, Id stones) {
  if (!suits_level_ || std::exchange(scene_, {scene, stones}) == std::pair(scene, stones))
    return suits_scene_;
  parts_ = scenes_.parts_of(scene);
  scenes_.load(scene);
  const World& world = scenes_.world;
  suits_scene_ = parts_[index_of(rules_.sol) + 1] == plain_sol_;
  occasion_ = Hash().add(parts_.front(), stones, scenes_.hash_of_wakefulness(scene)).value();
  Hash floors;
  floors.add(world.sol.perch ? packed(*world.sol.perch) : -1);  // With no sentence on him, it stays as it is.
  for (const bool is_open : world.open_gates) floors.add(is_open);
  shown_.clear();
  for (std::size_t i = 0; i + 1 < parts_.size(); ++i) {
    const Id part = parts_[i + 1];
    while (facts_.size() <= part) facts_.push_back(facts_of(scenes_.thing(static_cast<Id>(facts_.size()))));
    const Facts& facts = facts_[part];
    shown_.push_back({facts, Hash().add(i << 32 | part).value(),
                      i >= index_of(rules_.sol) || linked_[i] || facts.casts_beams});
    floors.add(facts.floor);
    suits_scene_ = suits_scene_ && !facts.minds_sol;
  }
  floors_ = floors.value();
  budget_.spend(4 * shown_.size());
  return suits_scene_;
}

std::uint64_t ChangeMemo::hash_within(const Reach& reach, std::uint64_t occasion) const {
  for (std::size_t i = 0; i < shown_.size(); ++i) {
    const Shown& thing = shown_[i];
    if (thing.is_always_seen || reach.lookups.cells[thing.facts.cell_bit] ||
        reach.lookups.nouns[Lookups::bit_of(thing.facts.noun)] || reach.woken[i])
      occasion += thing.hash;
  }
  return occasion;
}

ChangeMemo::Change ChangeMemo::try_alone(const Restore& restore, const Speak& speak, Reach& reach) {
  World& world = scenes_.world;
  constexpr Footing off_the_level{{-1, -1}, 0};
  const Scope scope = restore(off_the_level);
  world.things.note_lookups_in(&reach.lookups);
  speak(scope);
  Change change{.is_plain = true};
  Hash floors;
  std::vector<std::uint64_t> last;
  for (const Shown& thing : shown_) last.push_back(thing.facts.floor);
  const auto note_floor = [&](std::size_t i) {
    const Facts facts = facts_of(world.things[static_cast<ThingId>(i)]);
    if (std::exchange(last[i], facts.floor) != facts.floor) floors.add(facts.floor + i);
    return facts;
  };
  const auto look = [&] {
    const std::span<const std::uint64_t> awake = world.things.awake_bits();
    for (std::size_t word = 0; word < awake.size(); ++word) {
      for (std::uint64_t bits = awake[word]; bits != 0; bits &= bits - 1) {
        const std::size_t i = word * 64 + std::countr_zero(bits);
        reach.woken[i] = true;
        change.is_plain = !note_floor(i).minds_sol && change.is_plain;
      }
    }
    for (const bool is_open : world.open_gates) floors.add(is_open);
    floors.add(world.watching);
  };
  put_in_the_air(world.sol);
  finish_wave(scope);
  change.is_plain = !is_sol_felt(rules_, world) && world.things[rules_.sol].effects.empty();
  for (look(); world.watching && change.is_plain; look()) take_beat(scope);
  change.is_plain = change.is_plain && !world.things.any_awake() && !is_sol_felt(rules_, world) &&
                    has_plain_gates(scope.events);
  world.things.note_lookups_in(nullptr);
  change.is_telling = is_telling(scope.events);
  // A sentence that only shrugs wakes nothing, yet a thing that bears one is no dry ground.
  for (std::size_t i = 0; i < last.size(); ++i) change.is_plain = !note_floor(i).minds_sol && change.is_plain;
  change.floors = floors.value();
  budget_.spend(scope.effort + 40 + 2 * world.things.size());

  const Ids after = scenes_.parts_of(scenes_.save());
  change.is_plain = change.is_plain && after[index_of(rules_.sol) + 1] == plain_sol_;
  change.first_part = static_cast<Id>(new_parts_.size());
  for (Id i = 0; i < after.size() && change.is_plain; ++i) {
    if (after[i] != parts_[i]) new_parts_.emplace_back(i, after[i]);
  }
  change.parts = static_cast<Id>(new_parts_.size()) - change.first_part;
  return change;
}

ChangeMemo::Change ChangeMemo::change_by(const Sentence& command, const Restore& restore,
                                         const Speak& speak) {
  constexpr std::size_t most_bytes = 16 << 20;
  constexpr std::size_t bytes_of_key = 40;
  if (reach_count_ * (sizeof(Reach) + 2 * bytes_of_key) +
          changes_.size() * (sizeof(Change) + 2 * bytes_of_key) >
      most_bytes) {
    occasions_ = sights_ = {};
    reaches_.clear();
    changes_.clear();
    new_parts_.clear();
    reach_count_ = 0;
  }
  std::uint64_t key = Hash().add(occasion_ + Edge::detail_of(command)).value();
  for (const Shown& thing : shown_) key += thing.facts.noun == command.subject ? thing.hash : 0;
  const Id occasion = occasions_.intern_hash(key);
  if (occasion == reaches_.size()) reaches_.emplace_back();
  std::vector<Reach>& reaches = reaches_[occasion];
  const auto sight_of = [&](std::size_t i) { return hash_within(reaches[i], Hash().add(key + i).value()); };
  for (std::size_t i = 0; i < reaches.size(); ++i) {
    budget_.spend(2 + shown_.size() / 4);
    if (const Id sight = sights_.find_hash(sight_of(i)); sight != no_id) return changes_[sight];
  }

  Reach reach;
  const Change change = try_alone(restore, speak, reach);
  const std::size_t index = std::ranges::find(reaches, reach) - reaches.begin();
  if (index == reaches.size()) {
    reaches.push_back(reach);
    ++reach_count_;
  }
  sights_.intern_hash(sight_of(index));
  return changes_.emplace_back(change);
}

Id ChangeMemo::scene_after(const Change& change) {
  changed_ = parts_;
  for (const auto& [index, part] : std::span(new_parts_).subspan(change.first_part, change.parts))
    changed_[index] = part;
  return scenes_.scene_of(changed_, scene_.first);
}

}  // namespace rephrased
