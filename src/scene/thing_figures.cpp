#include "scene/thing_figures.hpp"

#include "base/match.hpp"
#include "scene/water_figure.hpp"
#include "world/matter.hpp"

namespace rephrased {
namespace {

constexpr int complaint_ticks = to_ticks(2.8);
constexpr float swing_degrees = 84;

constexpr Burst sparkle{12, {0.5F, 0.5F, 0.5F}, 0.7F, 1.5F, 0, 1.1F, 0.06F};
constexpr Burst grit{14, {0.5F, 0.4F, 0.5F}, 0.9F, 0.8F, 7, 0.7F, 0.04F, Ink::Kind::crisp};
constexpr Burst impact_dust{16, {0.5F, 0.02F, 0.5F}, 1.8F, 0.3F, 0, 0.7F, 0.26F, Ink::Kind::mist};
constexpr Burst updraught{1, {0.4F, 0.1F, 0.4F}, 0.05F, 1.3F, -0.8F, 1.2F, 0.045F};

float amount(bool on) {
  return on ? 1.0F : 0.0F;
}

float tallness_of(const Game& game, ThingId id) {
  return static_cast<float>(tallness(game.rules().lexicon, game.world().things[id]));
}

// What opens stands in line with the walls beside it, whichever way it faces.
float turn_of(const Rules& rules, const Thing& thing) {
  const auto is_wall = [&](Cell side) {
    return rules.level.ground.height(thing.cell + side) > rules.level.ground.height(thing.cell);
  };
  const bool crosswise = ahead(thing.facing).x == 0 && is_wall({0, -1}) && is_wall({0, 1});
  if (crosswise && has_trait(rules.lexicon, thing, Trait::opens)) return -90;
  return 180 - 90 * static_cast<float>(thing.facing);
}

glm::vec3 scale_of(const Lexicon& lexicon, const Thing& thing) {
  if (thing.size == Size::small) return glm::vec3(0.4F);
  return {1,
          static_cast<float>(tallness(lexicon, thing)) / static_cast<float>(lexicon[thing.noun].body->height),
          1};
}

}  // namespace

ThingFigures::ThingFigures(const World& world) {
  for (std::size_t i = 0; i < world.things.size(); ++i) {
    const Thing& thing = world.things[static_cast<ThingId>(i)];
    const auto spring = [&thing](Status status) { return Spring<float>(amount(thing.is(status))); };
    figures_.push_back({Glide(static_cast<float>(thing.height)), spring(Status::open), spring(Status::frozen),
                        spring(Status::lit)});
  }
}

glm::vec3 ThingFigures::foot_of(const World& world, ThingId id, float blend) const {
  return middle_of(world.things[id].cell, figures_[index_of(id)].height.at(blend));
}

void ThingFigures::react(const Game& game, const Event& event, Particles& particles) {
  const World& world = game.world();
  const Palette& palette = game.content().palette;
  const auto burst = [&](Burst shape, ThingId id, Colour colour) {
    shape.spread.y *= tallness_of(game, id);
    particles.emit(shape, foot_of(world, id, 1) + skyward * (tallness_of(game, id) * 0.6F), colour);
  };
  match(
      event, [&](const event::WaveBegan&) { complaint_.reset(); },
      [&](const event::Affected& e) {
        figures_[index_of(e.thing)].flash.kick(0.3F);
        burst(sparkle, e.thing, palette[world.things[e.thing].is(Status::frozen) ? Hue::ice : Hue::verb]);
      },
      [&](const event::Released& e) { figures_[index_of(e.thing)].flash.kick(0.15F); },
      [&](const event::Shrugged& e) {
        figures_[index_of(e.thing)].shake.kick(e.cause == Shrug::already ? 0.3F : 0.8F);
        if (e.cause != Shrug::already) burst(grit, e.thing, palette[Hue::earth]);
        if (!complaint_ || e.cause == Shrug::broken) complaint_ = {e.thing, e.cause};
      },
      [&](const event::Settled& e) {
        particles.emit(impact_dust,
                       to_metres(Footing{world.things[e.thing].cell, world.things[e.thing].height}),
                       palette[Hue::stone]);
      },
      [](const auto&) {});
}

void ThingFigures::name_what_is_near(const Game& game) {
  const World& world = game.world();
  const ThingId beside = thing_beside_sol(game.rules(), world);
  const bool is_named = beside != ThingId::none && game.mode() == Mode::walk && !world.watching &&
                        !world.noticed && !complaint_ && !world.won && !game.shows_orbital() &&
                        !world.waiting && world.sol.stone == no_stone;
  const bool is_new = name_shown_.now() == 0;
  if (is_named && is_new) named_noun_ = world.things[beside].noun;
  const bool stays = is_named && named_noun_ == world.things[beside].noun;
  const glm::vec3 at =
      stays ? middle_of(world.things[beside].cell, static_cast<float>(world.sol.passing.height) + 2.1F)
            : name_at_.now();
  if (is_new) name_at_ = Spring<glm::vec3>(at);
  name_at_.follow(at, 0.25F);
  name_shown_.follow(stays, 12);
}

void ThingFigures::observe(const Game& game, Particles& particles) {
  const World& world = game.world();
  for (const Event& event : game.events()) react(game, event, particles);
  for (std::size_t i = 0; i < figures_.size(); ++i) {
    const auto id = static_cast<ThingId>(i);
    const Thing& thing = world.things[id];
    Figure& figure = figures_[i];
    figure.height.follow(static_cast<float>(thing.height));
    figure.open.follow(amount(thing.is(Status::open)), 0.09F, 0.7F);
    figure.frost.follow(amount(thing.is(Status::frozen)), 0.2F);
    figure.lit.follow(amount(thing.is(Status::lit)), 0.12F);
    figure.flash.follow(0, 0.16F);
    figure.shake.follow(0, 0.7F, 0.1F);
    if (thing.hover && particles.chance(0.2F)) {
      particles.emit(updraught, foot_of(world, id, 1) - skyward * 1.1F, game.content().palette[Hue::verb]);
    }
  }
  if (complaint_ && ++complaint_->age > complaint_ticks) complaint_.reset();
  name_what_is_near(game);
}

void ThingFigures::draw_model(const Easel& easel, ThingId id) const {
  const Rules& rules = easel.game.rules();
  const Thing& thing = easel.game.world().things[id];
  const Figure& figure = figures_[index_of(id)];
  const float flash = clamp01(figure.flash.at(easel.blend));
  const float lit = clamp01(figure.lit.at(easel.blend));
  const float shake = figure.shake.at(easel.blend);
  const glm::vec3 foot = foot_of(easel.game.world(), id, easel.blend);
  const glm::vec3 scale = scale_of(rules.lexicon, thing);
  const glm::mat4 where = placed(foot + easel.frame.view.right * (shake * 0.07F),
                                 {0, turn_of(rules, thing), shake * 1.5F}, scale * (1 + flash * 0.06F));

  for (const Piece& piece : easel.content().models.at(easel.content().words.art_of(thing.noun).thing_model)) {
    if (piece.name.starts_with(thing.is(Status::broken) ? "whole" : "broken")) continue;
    const float hinge = amount(piece.name.ends_with("left")) - amount(piece.name.ends_with("right"));
    easel.frame.level.solids.add(
        piece.mesh, {where * piece.posed({0, hinge * swing_degrees * figure.open.at(easel.blend), 0}),
                     faded(rgb(0xfff4d6), flash * 0.8F), lit, figure.frost.at(easel.blend)});
  }
  if (lit < 0.01F) return;
  const float flicker = lit * (0.92F + 0.08F * std::sin(easel.seconds() * 5 + foot.x));
  const glm::vec3 flame =
      foot + skyward * (0.72F * scale.y * static_cast<float>(rules.lexicon[thing.noun].body->height));
  easel.facing_camera(easel.frame.overlay, flame)
      .dot({}, scale.x, light(easel.hue(Hue::verb), flicker * 0.75F));
  Easel::lying_flat(easel.frame.level.glows, foot + skyward * 0.05F)
      .dot({}, 1.4F * scale.x, light(easel.hue(Hue::verb), flicker * 0.35F));
}

void ThingFigures::draw_captions(const Easel& easel) const {
  if (const float shown = name_shown_.at(easel.blend); shown > 0) {
    const glm::vec3 at = name_at_.at(easel.blend) + skyward * easel.bob(0);
    const Sketch sketch = easel.facing_camera(easel.frame.front.glows, at).at({}, 0.24F + 0.04F * shown);
    sketch.dot({}, 1.5F, {faded(easel.hue(Hue::slate), 0.8F * shown)});
    easel.glyph(sketch, named_noun_, 0.17F, {faded(easel.hue(Hue::noun), shown)});
    easel.label(named_noun_, at + easel.frame.view.up * 0.48F, shown, false);
  }
  if (!complaint_) return;
  const ThingId id = complaint_->thing;
  const Content& content = easel.content();
  const std::string noun = to_lower(content.words.name_of(easel.game.world().things[id].noun));
  easel.frame.labels.push_back(
      {foot_of(easel.game.world(), id, easel.blend) + skyward * (tallness_of(easel.game, id) + 0.3F), "",
       content.texts(concat("shrug.", shrug_names[index_of(complaint_->cause)]), noun), Colour{},
       swell(static_cast<float>(complaint_->age), 0, 10, complaint_ticks, 25)});
}

void ThingFigures::draw(const Easel& easel) const {
  const World& world = easel.game.world();
  for (std::size_t i = 0; i < figures_.size(); ++i) {
    const auto id = static_cast<ThingId>(i);
    if (world.things[id].gone) continue;
    if (easel.content().words.art_of(world.things[id].noun).thing_model.empty()) {
      const Figure& figure = figures_[i];
      draw_water(easel, world.things[id],
                 {figure.height.at(easel.blend) + figure.shake.at(easel.blend) * 0.05F,
                  clamp01(figure.frost.at(easel.blend)), clamp01(figure.flash.at(easel.blend))});
    } else {
      draw_model(easel, id);
    }
  }
  draw_captions(easel);
}

}  // namespace rephrased
