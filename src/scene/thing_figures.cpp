#include "scene/thing_figures.hpp"

#include "base/match.hpp"
#include "base/text.hpp"
#include "scene/thing_look.hpp"
#include "scene/water_figure.hpp"
#include "world/matter.hpp"
#include "world/room.hpp"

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
  return !level.sun_locks.empty() || std::ranges::any_of(words, [&](WordId word) {
    return word != WordId::none && std::ranges::count(rules.lexicon[word].behaviours, "seek") > 0;
  });
}

// A seed that grows takes a new noun too, but not by IS.
bool has_aged(const Game& game, const event::Renamed& renamed) {
  const Body& was = *game.rules().lexicon[renamed.from].body;
  const WordId now = game.world().things[renamed.thing].noun;
  return now == was.when_young || now == was.when_grown;
}

// Time has no place of its own, so what happens to it shows round Sol.
Site site_of(const Game& game, ThingId id) {
  if (id >= game.rules().sol) return {to_metres(game.world().sol.at), 1.2F};
  const Thing& thing = game.world().things[id];
  return {to_metres(place_of(thing)), static_cast<float>(tallness(thing)), outward(ahead(thing.facing))};
}

}  // namespace

ThingFigures::ThingFigures(const Game& game) : shows_facing_(does_facing_matter(game.rules())) {
  for (std::size_t i = 0; i < index_of(game.rules().sol); ++i)
    figures_.emplace_back(game.rules(), game.world(), static_cast<ThingId>(i));
}

void ThingFigures::react(const Game& game, const Event& event, Particles& particles) {
  const auto show = [&](ThingId id, const std::string& effect, float flash, float shake = 0) {
    particles.play(effect, site_of(game, id));
    if (id >= game.rules().sol) return;
    figures_[index_of(id)].flash.kick(flash);
    figures_[index_of(id)].shake.kick(shake);
  };
  const Words& words = game.content().words;
  match(
      event, [&](const event::Affected& e) { show(e.thing, words.art_of(e.verb).particles, 0.18F); },
      [&](const event::Released& e) { show(e.thing, "release", 0.15F); },
      [&](const event::Shrugged& e) {
        show(e.thing, concat("shrug.", shrug_names[index_of(e.cause)]), 0,
             e.cause == Shrug::already ? 0.3F : 0.8F);
      },
      [&](const event::Settled& e) { show(e.thing, "settle", 0); },
      [&](const event::Renamed& e) {
        show(e.thing, has_aged(game, e) ? "settle" : "verb.is", 0.25F);
        if (game.world().things[e.thing].gone) show(game.rules().sol, "triumph", 0);
      },
      [&](const event::Scorched& e) { show(e.thing, "verb.burn", 0.2F); },
      [&](const event::BurntAway& e) { show(e.thing, "ashes", 0); },
      [&](const event::Flickered& e) { show(e.thing, "verb.passing", 0.2F); },
      [&](const event::DeviceTurned& e) { show(e.thing, "device", 0.4F, 0.3F); }, [](const auto&) {});
}

// What a thing gives off for as long as it is in some state.
void ThingFigures::shed(const Game& game, ThingId id, Particles& particles) const {
  const Thing& thing = game.world().things[id];
  constexpr int out_of_sight = 30;
  if (!is_present(thing) || steps_between(thing.cell, game.world().sol.at.cell()) > out_of_sight) return;
  for (const Cell side : four_sides) {
    if (spills(game.rules(), thing, side) && !is_halted(thing))
      particles.trickle("spray", {middle_of(thing.cell, sea_level) + outward(side) * 1.0F, 1, outward(side)});
  }
  Site site = site_of(game, id);
  site.foot = foot_of(id);
  if (thing.is(Status::burning)) particles.trickle("burning", site);
  if (thing.is(Status::wet)) particles.trickle("dripping", site);
  for (const Effect& effect : thing.effects) {
    if (effect.phase == Effect::Phase::acting)
      particles.trickle(game.content().words.art_of(effect.verb).particles, site);
  }
}

void ThingFigures::observe(const Game& game, Particles& particles) {
  for (const Event& event : game.events()) react(game, event, particles);
  for (std::size_t i = 0; i < figures_.size(); ++i) {
    figures_[i].follow(game.rules(), game.world(), static_cast<ThingId>(i));
    shed(game, static_cast<ThingId>(i), particles);
  }
  for (const ThingId id : {game.rules().sol, game.rules().time}) {
    for (const Effect& effect : game.world().things[id].effects) {
      if (effect.phase == Effect::Phase::acting)
        particles.trickle(game.content().words.art_of(effect.verb).particles, site_of(game, id));
    }
  }
  captions_.observe(game);
}

void ThingFigures::draw(const Easel& easel) const {
  for (std::size_t i = 0; i < figures_.size(); ++i)
    draw_thing(easel, static_cast<ThingId>(i), figures_[i], shows_facing_);
  captions_.draw(easel);
}

}  // namespace rephrased
