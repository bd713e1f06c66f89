#include "scene/furniture/fixture_figures.hpp"

#include <cmath>

#include "base/match.hpp"
#include "language/meaning.hpp"
#include "scene/shared_scene.hpp"
#include "world/sentences/altars.hpp"
#include "world/sentences/stones.hpp"
#include "world/sol/hand.hpp"

namespace rephrased {

namespace {

constexpr float rune_size = 0.9F;
constexpr float stone_size = 0.82F;
constexpr float overhead = 1.9F;
// Of a stone's middle, over the ground.
constexpr float height_standing = 0.8F;
constexpr float height_woken = 1.5F;
constexpr float height_set = 0.52F;
constexpr float height_loose = 0.84F;

float nearness_of(glm::vec3 sol, Footing place) {
  return smooth((0.85F - glm::distance(to_metres(place), sol)) / 0.3F);
}

// What stands in a cell lifts clear of Sol's head as he walks under it.
glm::vec3 hover_point(Footing place, float height, glm::vec3 sol, float clearance = 0) {
  return to_metres(place) + skyward * glm::mix(height, overhead + 0.1F + clearance, nearness_of(sol, place));
}

bool is_awake(const World& world, int rune) {
  const auto is_this = [rune](const Spoken& word) { return word.rune == rune; };
  if (world.wave && world.wave->command) return std::ranges::any_of(world.wave->words, is_this);
  return world.waiting && is_this(*world.waiting);
}

// On its near corner; but over what is small, which it would hide.
glm::vec3 cut_rune_offset(const Thing& bearer, const Viewpoint& viewpoint) {
  const Vec2 corner = turned_clockwise({-0.56F, -0.56F}, viewpoint.degrees());
  return bearer.size == Size::small ? glm::vec3(0, 1.05F, 0) : glm::vec3(corner.x, 0.7F, -corner.y);
}

std::vector<ThingId> things_in_laws(const Rules& rules, const World& world) {
  std::vector<ThingId> things;
  if (rules.reading_altars().empty()) return things;
  const std::vector<bool> in_force = slots_in_force(rules, world);
  for (std::size_t i = 0; i < in_force.size(); ++i) {
    if (in_force[i]) things.push_back(thing_read_by(rules, world, rules.level.slots[i]));
  }
  return things;
}

// Where each stone rests; nothing for the one in Sol's hand, or one that is no more.
std::vector<std::optional<Fixture>> resting_places(const World& world) {
  std::vector<std::optional<Fixture>> places(world.stones.size());
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (world.stones[i].pedestal != no_pedestal)
      places[i] = Fixture{Fixture::Kind::pedestal, world.stones[i].pedestal};
  }
  for (int slot = 0; slot < std::ssize(world.slot_stones); ++slot) {
    if (world.slot_stones[slot] != no_stone)
      places[world.slot_stones[slot]] = Fixture{Fixture::Kind::slot, slot};
  }
  if (world.sol.stone != no_stone) places[world.sol.stone].reset();
  return places;
}

}  // namespace

void FixtureFigures::react(const VisitView& visit, const Event& event, Particles& particles) {
  const auto shimmer = [&](const Figure& figure) {
    if (figure.word != WordId::none)
      particles.play("wake", {figure.at.now()}, colour_of(visit.content(), figure.word));
  };
  match(
      event,
      [&](const event::WordPlayed& e) {
        if (!e.word.drawn()) shimmer(runes_[e.word.rune]);
      },
      [&](const event::Ungrammatical& e) {
        for (const Spoken& word : {e.first, e.second}) {
          if (!word.drawn()) runes_[word.rune].shake.kick(12);
        }
      },
      [&](const event::StoneTaken& e) {
        if (!std::exchange(stones_[e.stone].is_touched, true)) shimmer(stones_[e.stone]);
      },
      [&](const event::StoneSentHome& e) { shimmer(stones_[e.stone]); },
      [&](const event::StonesMerged& e) { shimmer(stones_[e.stone]); },
      [&](const event::StoneSplit& e) {
        shimmer(stones_[e.stone]);
        stones_[e.half].at = stones_[e.stone].at;
      },
      [&](const event::HandRefused& e) {
        if (const int stone = e.fixture ? stone_at(visit.world(), *e.fixture) : no_stone; stone != no_stone)
          stones_[stone].shake.kick(8);
      },
      [&](const event::RuneGiven& e) {
        particles.play("device", {to_metres(visit.rules().place_of(e.fixture)), 1});
      },
      [&](const event::DrawingUnlocked& e) {
        particles.play("triumph", {to_metres(e.place), 1});
      },
      [](const auto&) {});
}

void FixtureFigures::follow(Figure& figure, WordId word, glm::vec3 at, float size, bool is_noticed,
                            bool is_lit) const {
  if (word == WordId::none) size = 0;
  if (is_new_) figure = {word, Spring(at), Spring(size)};
  if (word != WordId::none && word != figure.word) {
    figure.word = word;
    figure.size = Spring(0.0F);
  }
  figure.at.follow(at, 0.3F, 0.9F);
  figure.size.follow(size, 0.25F, 0.6F);
  figure.noticed.follow(is_noticed, 10);
  figure.glow.follow(is_lit ? 1.1F : 0.5F + 0.28F * figure.noticed.now(), 0.25F);
  figure.shake.follow(0, 0.5F, 0.12F);
}

bool FixtureFigures::is_pointed_at(const VisitView& visit, Fixture fixture) const {
  if (const auto* clicking = visit.find<ClickMode>())
    return fixture == clicking->targets()[clicking->pointed()].fixture;
  if (sighted_) return fixture == sighted_ && sighted_ != just_clicked_;
  return visit.in<WalkMode>() && !visit.controls().is_pointing() && !visit.world().watching && !just_used_ &&
         visit.world().noticed == fixture;
}

void FixtureFigures::follow_runes(const VisitView& visit, glm::vec3 sol, const ThingFigures& things,
                                  Particles& particles) {
  const Rules& rules = visit.rules();
  const World& world = visit.world();
  const std::vector<ThingId> in_laws = things_in_laws(rules, world);
  for (int i = 0; i < std::ssize(runes_); ++i) {
    const Fixture fixture{Fixture::Kind::rune, i};
    const PlacedWord& rune = rules.level.runes[i];
    const bool awake = is_awake(world, i);
    if (rune.is_hidden) {
      const bool shows = awake || is_pointed_at(visit, fixture);
      follow(runes_[i], shows ? world.runes[i] : WordId::none, hover_point(rune.place, 1.2F, sol), rune_size,
             is_pointed_at(visit, fixture), awake);
    } else if (rune.cut_in == ThingId::none) {
      // In the palace they rise one by one, in the order that he found them.
      const int rises = visit.palace() != nullptr ? leaving_ticks / 2 + 2 * i : -1;
      if (world.tick == rises)
        particles.play("wake", {runes_[i].at.now()}, colour_of(visit.content(), rune.word));
      follow(runes_[i], world.tick < rises && visit.in<WalkMode>() ? WordId::none : world.runes[i],
             hover_point(rune.place, awake ? height_woken : height_standing, sol), rune_size,
             is_pointed_at(visit, fixture), awake);
      const float nearness = nearness_of(sol, rune.place);
      runes_[i].afloat.follow(awake || nearness > 0.5F, 20);
      runes_[i].sunk.follow(nearness, 0.4F);
    } else {
      const bool is_bare = offer_of(rules, world, fixture).has_value();
      follow(runes_[i], is_bare ? world.runes[i] : WordId::none,
             things.foot_of(rune.cut_in) + cut_rune_offset(world.things[rune.cut_in], visit.viewpoint()),
             0.62F, is_pointed_at(visit, fixture), awake || std::ranges::count(in_laws, rune.cut_in) > 0);
    }
    if (awake)
      particles.trickle("motes", {runes_[i].at.now() - skyward}, colour_of(visit.content(), runes_[i].word));
  }
}

void FixtureFigures::follow_stones(const VisitView& visit, glm::vec3 sol, const SolFigure& bearer) {
  const Rules& rules = visit.rules();
  const World& world = visit.world();
  const std::vector<bool> in_force = slots_in_force(rules, world);
  const std::vector<std::optional<Fixture>> places = resting_places(world);
  for (std::size_t i = 0; i < stones_.size(); ++i) {
    const std::optional<Fixture>& place = places[i];
    const bool is_set = place && place->kind == Fixture::Kind::slot;
    const bool is_carved = is_set && rules.level.slots[place->index].kind == Slot::Kind::carved;
    Figure& stone = stones_[i];
    const glm::vec3 before = stone.at.now();
    // Lifted over his head, it must clear the stone that he carries there too.
    glm::vec3 at = place ? hover_point(rules.place_of(*place), is_set ? height_set : height_loose, sol,
                                       world.sol.stone == no_stone ? 0 : 0.75F)
                         : sol + bearer.hands() + skyward * (stone_size * 0.42F);
    // One that is part of its altar cannot lift, so it lies down.
    stone.sunk.follow(is_carved ? nearness_of(sol, rules.place_of(*place)) : 0, 0.4F);
    if (is_carved)
      at =
          to_metres(rules.place_of(*place)) + skyward * glm::mix(height_set + 0.13F, 0.22F, stone.sunk.now());
    follow(stone, world.stones[i].word, at, stone_size, place && is_pointed_at(visit, *place),
           is_set && in_force[place->index]);
    stone.afloat.follow(place && !is_carved && (!is_set || nearness_of(sol, rules.place_of(*place)) > 0.5F),
                        20);
    // Once it has reached his hands it goes exactly as they do.
    stone.held.follow(!place, 14);
    if (place) continue;
    stone.at = Spring(before);
    stone.at.track(glm::mix(before, at, 0.15F + 0.85F * stone.held.now()));
    stone.shake.track(-bearer.sway());
  }
}

void FixtureFigures::observe(const VisitView& visit, SharedScene& scene) {
  const glm::vec3 sol = scene.sol_in_level;
  const ThingFigures& things = *scene.things;
  Particles& particles = scene.particles;
  const Rules& rules = visit.rules();
  const World& world = visit.world();
  runes_.resize(world.runes.size());
  stones_.resize(world.stones.size());
  for (const Event& event : visit.events()) react(visit, event, particles);
  if (world.watching || world.noticed != just_used_)
    just_used_ = world.watching ? world.noticed : std::nullopt;
  const std::optional<Sight> sight = visit.sight();
  sighted_ = sight && sight->kind == Sight::Kind::fixture ? std::optional(rules.fixtures()[sight->index])
                                                          : std::nullopt;
  if (has_notice(visit.notices(), Notice::Kind::ordered)) just_clicked_ = sighted_;
  if (visit.controls().pointer_moved() && sighted_ != just_clicked_) just_clicked_.reset();
  follow_runes(visit, sol, things, particles);
  follow_stones(visit, sol, scene.sol);

  if (is_new_) unlock_left_ = Spring(world.drawing_unlocked ? 0.0F : 1.0F);
  unlock_left_.follow(world.drawing_unlocked ? 0 : 1, 0.14F);
  for (const Footing& place : rules.level.unlocks) {
    if (!world.drawing_unlocked) particles.trickle("motes", {to_metres(place)});
  }
  is_new_ = false;
}

void FixtureFigures::draw_unlocks(const Painter& painter) const {
  const float left = clamp01(unlock_left_.at(painter.blend));
  Stage& stage = painter.frame.level;
  for (const Footing& place : painter.visit.rules().level.unlocks) {
    painter.model(stage.solids, "pedestal", {placed(to_metres(place))});
    if (left < 0.02F) continue;
    const glm::vec3 at = to_metres(place) + skyward * (1 + painter.bob(0) + (1 - left) * 1.5F);
    painter.frame.pickables.push_back({{at, 0.5F}, place.cell});
    painter.model(stage.solids, "quill",
                  {placed(at, {0, -45 + 30 * std::sin(painter.seconds()), -24}, glm::vec3(left))});
    painter.facing_camera(stage.glows, at).dot({}, left, light(painter.hue(Hue::verb), 0.5F));
  }
}

void FixtureFigures::draw_word(const Painter& painter, const Figure& figure, float laid_back) {
  if (figure.word == WordId::none) return;
  const float noticed = figure.noticed.at(painter.blend);
  const float size = figure.size.at(painter.blend);
  const glm::vec3 at = figure.at.at(painter.blend) + skyward * (painter.bob(static_cast<float>(figure.word)) *
                                                                figure.afloat.at(painter.blend));
  painter.rune(painter.frame.level, figure.word, at,
               {size, figure.glow.at(painter.blend), figure.shake.at(painter.blend), laid_back});
  painter.label(figure.word, {at, size * 0.6F}, noticed);
}

// The rune is its head. Sol may walk through its cell, so it sinks before him.
void FixtureFigures::draw_standing_stone(const Painter& painter, const Figure& figure,
                                         const PlacedWord& rune) {
  Stage& stage = painter.frame.level;
  const glm::vec3 foot = to_metres(rune.place);
  const float glow = figure.glow.at(painter.blend);
  painter.frame.pickables.push_back({{foot + skyward * 0.15F, 0.36F}, rune.place.cell});
  painter.model(stage.solids, "plinth", {placed(foot)});
  const float out = clamp01(figure.size.at(painter.blend) / rune_size) * (1 - figure.sunk.at(painter.blend));
  if (out < 0.05F) return;
  const bool is_verb = painter.visit.rules().lexicon.is_verb(figure.word);
  const glm::mat4 where =
      painter.toward_view(foot + skyward * height_standing, 22) * placed({0, -0.85F, 0}, {}, {1, out, 1});
  painter.model(stage.solids, is_verb ? "shaft_verb" : "shaft_noun",
                {.transform = where, .glow = glow * glow});
  painter.facing_camera(stage.glows, foot)
      .line({0, 0.7F}, {0, 1.1F}, 0.7F,
            light(colour_of(painter.content(), figure.word), (glow - 0.8F) * 1.6F));
}

void FixtureFigures::offer_to_pointer(const Painter& painter) const {
  const Rules& rules = painter.visit.rules();
  const World& world = painter.visit.world();
  const auto offer = [&](const Figure& figure, Fixture fixture, int cut_rune) {
    painter.frame.pickables.push_back(
        {{figure.at.now(), figure.size.now() * 0.52F}, place_of(rules, world, fixture).cell, cut_rune});
  };
  for (int i = 0; i < std::ssize(runes_); ++i) {
    const PlacedWord& rune = rules.level.runes[i];
    offer(runes_[i], {Fixture::Kind::rune, i}, rune.cut_in == ThingId::none ? -1 : i);
  }
  const std::vector<std::optional<Fixture>> places = resting_places(world);
  for (std::size_t i = 0; i < std::min(places.size(), stones_.size()); ++i) {
    if (places[i]) offer(stones_[i], *places[i], -1);
  }
}

void FixtureFigures::draw(const Painter& painter) const {
  const Level& level = painter.visit.rules().level;
  Stage& stage = painter.frame.level;
  for (std::size_t i = 0; i < runes_.size(); ++i) {
    draw_word(painter, runes_[i], 0);
    if (level.runes[i].cut_in == ThingId::none && !level.runes[i].is_hidden)
      draw_standing_stone(painter, runes_[i], level.runes[i]);
  }
  for (const PlacedWord& pedestal : level.pedestals) {
    painter.model(
        stage.solids, "pedestal",
        {placed(to_metres(pedestal.place), {}, glm::vec3(pedestal.word == WordId::none ? 0.7F : 1))});
  }
  for (const Figure& stone : stones_) draw_word(painter, stone, 70 * stone.sunk.at(painter.blend));
  draw_unlocks(painter);
  offer_to_pointer(painter);
}

}  // namespace rephrased
