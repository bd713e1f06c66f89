#include "scene/things/thing_figures.hpp"

#include "base/match.hpp"
#include "base/text.hpp"
#include "scene/shared_scene.hpp"
#include "scene/things/thing_look.hpp"
#include "scene/things/water_figure.hpp"
#include "world/things/matter.hpp"
#include "world/things/room.hpp"

namespace rephrased {

namespace {

// Which way a block faces is clutter, unless the level has a word or a beam that reads it.
bool does_facing_matter(const Rules& rules) {
  const Level& level = rules.level;
  std::vector<WordId> words = level.voice.value_or(rules.lexicon.ids());
  for (const auto* list : {&level.runes, &level.pedestals}) {
    for (const PlacedWord& placed : *list) words.push_back(placed.word);
  }
  for (const Slot& slot : level.slots) words.push_back(slot.word);
  return std::ranges::count(level.sensors, SensorKind::sun_lock, &Sensor::kind) > 0 ||
         std::ranges::any_of(words, [&](WordId word) {
           return word != WordId::none && std::ranges::count(rules.lexicon[word].behaviours, "seek") > 0;
         });
}

// A seed that grows takes a new noun too, but not by IS.
bool has_aged(const VisitView& visit, const event::Renamed& renamed) {
  const Body& was = *visit.rules().lexicon[renamed.from].body;
  const WordId now = visit.world().things[renamed.thing].noun;
  return now == was.when_young || now == was.when_grown;
}

// Time has no place of its own, so what happens to it shows round Sol.
Site site_of(const VisitView& visit, ThingId id) {
  if (id >= visit.rules().sol) return {to_metres(visit.world().sol.at), 1.2F};
  const Thing& thing = visit.world().things[id];
  return {to_metres(place_of(thing)), static_cast<float>(tallness(thing)), outward(ahead(thing.facing))};
}

}  // namespace

ThingFigures::ThingFigures(const VisitView& visit) : shows_facing_(does_facing_matter(visit.rules())) {
  for (std::size_t i = 0; i < index_of(visit.rules().sol); ++i)
    figures_.emplace_back(visit.rules(), visit.world(), static_cast<ThingId>(i));
}

void ThingFigures::react(const VisitView& visit, const Event& event, Particles& particles) {
  const auto show = [&](ThingId id, const std::string& effect, float flash, float shake = 0) {
    particles.play(effect, site_of(visit, id));
    if (id >= visit.rules().sol) return;
    figures_[index_of(id)].flash.kick(flash);
    figures_[index_of(id)].shake.kick(shake);
  };
  const Words& words = visit.content().words;
  match(
      event, [&](const event::Affected& e) { show(e.thing, words.art_of(e.verb).particles, 0.18F); },
      [&](const event::Released& e) { show(e.thing, "release", 0.15F); },
      [&](const event::Shrugged& e) {
        show(e.thing, fmt::format("shrug.{}", enum_name(e.cause)), 0,
             e.cause == Shrug::already ? 0.3F : 0.8F);
      },
      [&](const event::Settled& e) { show(e.thing, "settle", 0); },
      [&](const event::Renamed& e) {
        show(e.thing, has_aged(visit, e) ? "settle" : "verb.is", 0.25F);
        if (visit.world().things[e.thing].gone) show(visit.rules().sol, "triumph", 0);
      },
      [&](const event::Scorched& e) { show(e.thing, "verb.burn", 0.2F); },
      [&](const event::BurntAway& e) { show(e.thing, "ashes", 0); },
      [&](const event::Flickered& e) { show(e.thing, "verb.passing", 0.2F); },
      [&](const event::DeviceTurned& e) { show(e.thing, "device", 0.4F, 0.3F); }, [](const auto&) {});
}

// What a thing gives off for as long as it is in some state.
void ThingFigures::shed(const VisitView& visit, ThingId id, Particles& particles) const {
  const Thing& thing = visit.world().things[id];
  constexpr int out_of_sight = 30;
  if (!is_present(thing) || steps_between(thing.cell, visit.world().sol.at.cell()) > out_of_sight) return;
  for (const Cell side : four_sides) {
    if (spills(visit.rules(), thing, side) && !is_halted(thing))
      particles.trickle("spray", {middle_of(thing.cell, sea_level) + outward(side) * 1.0F, 1, outward(side)});
  }
  Site site = site_of(visit, id);
  site.foot = foot_of(id);
  if (thing.is(Status::burning)) particles.trickle("burning", site);
  if (thing.is(Status::wet)) particles.trickle("dripping", site);
  for (const Effect& effect : thing.effects) {
    if (effect.phase == Effect::Phase::acting)
      particles.trickle(visit.content().words.art_of(effect.verb).particles, site);
  }
}

void ThingFigures::observe(const VisitView& visit, SharedScene& scene) {
  Particles& particles = scene.particles;
  for (const Event& event : visit.events()) react(visit, event, particles);
  for (std::size_t i = 0; i < figures_.size(); ++i) {
    figures_[i].follow(visit.rules(), visit.world(), static_cast<ThingId>(i));
    shed(visit, static_cast<ThingId>(i), particles);
  }
  for (const ThingId id : {visit.rules().sol, visit.rules().time}) {
    for (const Effect& effect : visit.world().things[id].effects) {
      if (effect.phase == Effect::Phase::acting)
        particles.trickle(visit.content().words.art_of(effect.verb).particles, site_of(visit, id));
    }
  }
  captions_.observe(visit);
}

void ThingFigures::draw(const Painter& painter) const {
  for (std::size_t i = 0; i < figures_.size(); ++i)
    draw_thing(painter, static_cast<ThingId>(i), figures_[i], shows_facing_);
  captions_.draw(painter);
}

}  // namespace rephrased
