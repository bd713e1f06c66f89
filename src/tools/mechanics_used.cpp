#include "tools/mechanics_used.hpp"

#include <algorithm>

#include "base/match.hpp"
#include "language/meaning.hpp"
#include "world/furniture/gates.hpp"
#include "world/furniture/sensors.hpp"
#include "world/sentences/altars.hpp"
#include "world/sol/hand.hpp"
#include "world/sol/space.hpp"
#include "world/things/beat.hpp"
#include "world/things/fire.hpp"
#include "world/things/matter.hpp"
#include "world/things/nature.hpp"
#include "world/things/room.hpp"

namespace rephrased {
namespace {

template <class Kind>
bool befell(const Events& events, ThingId id) {
  return std::ranges::any_of(events, [id](const Event& event) {
    const Kind* each = std::get_if<Kind>(&event);
    return each != nullptr && each->thing == id;
  });
}

template <class Test>
bool any_in_cell(const World& world, Cell cell, Test test) {
  bool found = false;
  for (const ThingId id : world.things.in_cell(cell)) found = found || test(world.things[id]);
  return found;
}

bool renames_a_noun(const Lexicon& lexicon, const Sentence& law) {
  return lexicon[law.verb].renames() && lexicon.is_noun(law.subject);
}

bool has_renaming_law(const Lexicon& lexicon, const World& world) {
  return std::ranges::any_of(world.laws, [&](const Sentence& law) { return renames_a_noun(lexicon, law); });
}

bool hangs_in_the_air(const Rules& rules, const World& world, const Thing& thing) {
  return thing.height > floor_height(rules, world, thing.cell) &&
         !any_in_cell(world, thing.cell, [&](const Thing& below) { return rests_on(thing, below); });
}

bool was_lit_by_fire(const Rules& rules, const Events& events, ThingId id) {
  return befell<event::Scorched>(events, id) || std::ranges::any_of(events, [&](const Event& event) {
           const auto* affected = std::get_if<event::Affected>(&event);
           return affected != nullptr && affected->thing == id &&
                  std::ranges::count(rules.lexicon[affected->verb].behaviours, "burn") > 0;
         });
}

bool is_beside_fire(const World& world, const Thing& thing) {
  return std::ranges::any_of(here_and_beside, [&](Cell side) {
    return any_in_cell(world, thing.cell + side,
                       [&](const Thing& other) { return other.is(Status::burning) && touch(thing, other); });
  });
}

bool has_reflected_beam(const Rules& rules, const World& world) {
  std::size_t cast = 0;
  for (std::size_t i = 0; i < world.things.size(); ++i) {
    const Thing& thing = world.things[static_cast<ThingId>(i)];
    if (casts_beams(thing)) cast += thing.has(Trait::player) ? four_sides.size() : 1;
  }
  return trace_beams(rules, world).size() > cast;
}

}  // namespace

using enum Mechanic;

void MechanicsUsed::note_wave(const World& world) {
  const Wave& wave = *world.wave;
  std::vector<Sentence> said = wave.cause.made;
  if (wave.cause.mark) said.push_back(*wave.cause.mark);
  for (const Sentence& sentence : said) {
    if (world.things.count_named(sentence.subject) > 1)
      note(all_obey, !world.things[*world.things.named(sentence.subject)].has(Trait::liquid));
  }
  if (const std::optional<Sentence> spoken = wave.command ? wave.command : world.held) {
    note(law_and_voice, world.things.count_named(spoken->subject) > 0 &&
                            std::ranges::any_of(world.laws, [&](const Sentence& law) {
                              return law.subject == spoken->subject && !rules_.lexicon[law.verb].renames();
                            }));
  }
  if (!wave.command) return;
  note(commands);
  const Spoken first = wave.words.front();
  note(word_waits,
       !first.drawn() && !is_in_reach(rules_, world, world.sol.passing, {Fixture::Kind::rune, first.rune}));
}

// A seeker or a wheel that is let go only stops, which shows nothing.
void MechanicsUsed::note_release(const World& world, ThingId id) {
  const std::optional<Wave>& wave = world.wave ? world.wave : before_.wave;
  if (!wave || !wave->command) return note(lapsing, wave || world.laws != before_.laws);
  const Thing& was = before_.things[id];
  const Thing& is = world.things[id];
  constexpr Powers unseen{Power::steered, Power::turning};
  const bool is_shown =
      (was.hover && !is.hover) || std::ranges::any_of(was.effects, [&](const Effect& effect) {
        return std::ranges::count(is.effects, effect.verb, &Effect::verb) == 0 &&
               ((effect.lent | unseen) != unseen || effect.grown != 0 || !effect.flipped.empty());
      });
  note(holding, is_shown);
}

void MechanicsUsed::note_renaming(const World& world, ThingId id) {
  const Thing& was = before_.things[id];
  const Thing& is = world.things[id];
  const Body& body = *rules_.lexicon[was.noun].body;
  const bool is_by_age = is.noun == body.when_young || is.noun == body.when_grown;
  note(retrying, !world.wave && !before_.wave && world.laws == before_.laws);
  if (is_by_age && (was.age != is.age || !has_renaming_law(rules_.lexicon, world)))
    return note(seed_and_tree);
  if (!has_renaming_law(rules_.lexicon, world) && is.noun == rules_.birth_of(id).thing.noun) note(lapsing);
  note(new_name_laws, std::ranges::any_of(world.standing, [&](const Sentence& sentence) {
         return sentence.subject == was.noun || sentence.subject == is.noun;
       }));
  note(aloft, was.has(Trait::aloft) != is.has(Trait::aloft) && hangs_in_the_air(rules_, world, is));
}

void MechanicsUsed::note_floor(const Thing& floor) {
  if (floor.has(Trait::liquid) && floor.is(Status::frozen)) return note(ice_bears);
  note(stillness, (floor.has(Trait::liquid) || floor.has(Trait::gaseous)) && is_solid(floor));
}

void MechanicsUsed::note_move(const World& world, const Events& events, const event::Moved& move) {
  const Thing& was = before_.things[move.thing];
  const Thing& is = world.things[move.thing];
  const bool goes_sideways = move.from.cell != is.cell;
  const bool falls = !goes_sideways && is.height < move.from.height;
  for (const Effect& effect : is.effects) {
    const bool steers = goes_sideways && effect.lent.has(Power::steered);
    note(sliding, steers && effect.object == WordId::none);
    note(fleeing, steers && is.is(Power::reversed));
    note(retrying, (steers || (is.hover && !goes_sideways && !falls)) &&
                       held_back_.contains({move.thing, effect.verb}));
  }
  for (const ThingId other : before_.things.in_cell(was.cell)) {
    const Thing& load = before_.things[other];
    note(loads, !falls && is_solid(was) && !load.has(Trait::liquid) && rests_on(load, was) &&
                    befell<event::Moved>(events, other));
  }
  for (const ThingId other : world.things.in_cell(is.cell)) {
    const Thing& there = world.things[other];
    if (rests_on(is, there) && !is.has(Trait::liquid)) note_floor(there);
    note(sinking, falls && is_solid(is) && is_fluid(there) && fills(there, is.height, top_of(is)));
  }
  note(aloft, is.has(Trait::aloft) && is_solid(is) && hangs_in_the_air(rules_, world, is));
  note(wind_carries, goes_sideways && is.size == Size::small && !is.is(Power::steered) &&
                         std::ranges::any_of(rules_.blowing_nouns(), [&](WordId wind) {
                           return world.things.count_named(wind) > 0;
                         }));
  note(birds, goes_sideways && is.has(Trait::flies));

  note(arriving, was.homing && is.cell == world.sol.at.cell() && world.sol.at.z > before_.sol.at.z);
}

void MechanicsUsed::note_gate(const World& world, int gate) {
  for (const Link link : rules_.level.gates[gate].links) {
    switch (link.kind) {
      case Link::Kind::sensor:
        note(rules_.level.sensors[link.index].kind == SensorKind::plate ? plates : beams);
        break;
      case Link::Kind::slot: note(lock_slots); break;
      case Link::Kind::listener: note(listeners); break;
      case Link::Kind::thing:
        note(rules_.level.things[link.index].device != no_device                 ? devices
             : world.things[static_cast<ThingId>(link.index)].has(Trait::counts) ? clocks
                                                                                 : wheels);
    }
  }
}

void MechanicsUsed::note_event(const World& world, const Events& events, const Event& event) {
  match(
      event,
      [&](const event::WaveBegan&) {
        if (world.wave) note_wave(world);
      },
      [&](const event::WordPlayed& e) {
        note(cut_runes, !e.word.drawn() && rules_.level.runes[e.word.rune].cut_in != ThingId::none);
      },
      [&](const event::Rode&) { note(riding); }, [&](const event::StoneSplit&) { note(splitting); },
      [&](const event::StonesMerged&) { note(splitting); },
      [&](const event::AltarRewritten&) { note(reading); },
      [&](const event::Affected&) {
        note(retrying, !world.wave && !before_.wave && world.laws == before_.laws);
      },
      [&](const event::Released& e) {
        note_release(world, e.thing);
        held_back_.erase({e.thing, e.verb});
      },
      [&](const event::Shrugged& e) { note(wet_guards, e.cause == Shrug::wet); },
      [&](const event::Moved& e) { note_move(world, events, e); },
      [&](const event::Renamed& e) { note_renaming(world, e.thing); },
      [&](const event::Scorched& e) { note(fire_spreads, world.things[e.thing].is(Status::burning)); },
      [&](const event::Flickered& e) {
        note(arriving,
             world.things[e.thing].cell == world.sol.at.cell() && world.sol.at.z > before_.sol.at.z);
      },
      [&](const event::GateMoved& e) { note_gate(world, e.gate); },
      [&](const event::DeviceTurned&) { note(devices); }, [](const auto&) {});
}

void MechanicsUsed::note_sentences(const World& world) {
  const Lexicon& lexicon = rules_.lexicon;
  std::vector<Sentence> all = world.laws;
  if (world.held) all.push_back(*world.held);
  for (const Sentence& sentence : all) {
    if (!lexicon[sentence.verb].renames()) {
      note(objects, sentence.object != WordId::none);
      note(opposites, std::ranges::count(world.standing, meaning_of(lexicon, world.laws, sentence)) == 0);
      continue;
    }
    note(renames_a_noun(lexicon, sentence) ? renaming : redefining);
    note(name_chains, sentence.object != sentence.subject &&
                          renamed_by(lexicon, world.laws, sentence.object) != WordId::none);
  }
  note(laws, !world.laws.empty());
  note(shared_stone,
       std::ranges::any_of(laws_through_slots(rules_, world), [](int count) { return count > 1; }));
}

void MechanicsUsed::note_thing(const World& world, const Events& events, ThingId id) {
  const Thing& was = before_.things[id];
  const Thing& is = world.things[id];
  note(haste, haste_of(is) != 0);
  if (id == rules_.time) return note(time, !is.effects.empty() || !is.statuses.empty());
  if (is.gone) return;
  const auto changed = [&](Status status) { return was.is(status) != is.is(status); };
  note(sol_obeys, id == rules_.sol && (is.noun != was.noun || befell<event::Affected>(events, id)));
  note(stopping, is.is(Power::stopped) && !is.has(Trait::liquid) && !is.has(Trait::gaseous));
  note(wet_guards, is.is(Status::wet) && is.has(Trait::flammable) && is_beside_fire(world, is));
  note(thawing, changed(Status::frozen) && !is.is(Status::frozen) && was_lit_by_fire(rules_, events, id));
  note(wood_floats,
       is.has(Trait::buoyant) && !is_aloft(is) && any_in_cell(world, is.cell, [&](const Thing& water) {
         return is_fluid(water) && rests_on(is, water);
       }));
  note(old_rock_opens, is.has(Trait::cracks) && is.age == Age::old && changed(Status::open));
  note(brittle, changed(Status::broken) && is.is(Status::broken) && !befell<event::Released>(events, id));
  note(lamps, is.has(Trait::shines) && changed(Status::lit) &&
                  (changed(Status::wet) || was_lit_by_fire(rules_, events, id)));
  note(dirt, is.is(Status::dirty) && needs_beams(rules_.level));
  note(homing, is.homing);
  const bool is_on_plate = std::ranges::any_of(rules_.level.sensors, [&](const Sensor& sensor) {
    return sensor.kind == SensorKind::plate && sensor.place.cell == is.cell;
  });
  note(weight_of_size, is_on_plate && is.size == (is.has(Trait::heavy) ? Size::small : Size::large));
}

// A gate lags its links by a beat, and a seeker waits its turn, so these show only once all has settled.
void MechanicsUsed::note_rest(const World& world) {
  for (std::size_t i = 0; i < world.things.size(); ++i) {
    const auto id = static_cast<ThingId>(i);
    const Thing& thing = world.things[id];
    for (const Effect& effect : thing.effects) {
      if (effect.lent.has(Power::steered) || thing.height < thing.hover) held_back_.emplace(id, effect.verb);
    }
  }
  for (const Inscription& altar : world.altars) {
    for (const Sentence& sentence : altar.sentences)
      note(newer_altar,
           std::ranges::count(world.laws, sentence) == 0 &&
               (rules_.lexicon.is_verb(sentence.subject) || world.things.count_named(sentence.subject) > 0));
  }
  for (const Slot& slot : rules_.level.slots)
    note(reading, thing_read_by(rules_, world, slot) != ThingId::none);
  const std::vector<Beam> traced = trace_beams(rules_, world);
  for (std::size_t i = 0; i < world.open_gates.size(); ++i) {
    note(wedging, world.open_gates[i] && !std::ranges::all_of(rules_.level.gates[i].links, [&](Link link) {
                    return is_satisfied(rules_, world, link, traced);
                  }));
  }
  note(reflection, needs_beams(rules_.level) && has_reflected_beam(rules_, world));
}

void MechanicsUsed::observe(const World& world, const Events& events) {
  for (const Event& event : events) note_event(world, events, event);
  if (const ThingId floor = underfoot(rules_, world).thing; floor != ThingId::none)
    note_floor(world.things[floor]);
  const Cell cell = world.sol.at.cell();
  if (rules_.level.ground.contains(cell) && rules_.level.ground[cell].gate != no_gate)
    note_gate(world, rules_.level.ground[cell].gate);

  note(wedging, world.watching && !events.empty() && is_sol_holding_a_gate(rules_, world));

  const bool is_first = before_.tick == 0;
  if (is_first || !events.empty()) {
    note_sentences(world);
    for (std::size_t i = 0; i < world.things.size(); ++i) note_thing(world, events, static_cast<ThingId>(i));
  }
  if (is_first) note_rest(before_);
  if (before_.watching && !world.watching) note_rest(world);
  before_ = world;
}

}  // namespace rephrased
