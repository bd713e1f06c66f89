#include "scene/things/thing_look.hpp"

#include <cmath>

#include "scene/things/water_figure.hpp"
#include "world/sol/space.hpp"
#include "world/things/matter.hpp"
#include "world/things/nature.hpp"

namespace rephrased {

namespace {

constexpr Colour flash_light = rgb(0xfff4d6);

class ThingPainter {
public:
  ThingPainter(const Painter& painter, ThingId id, const ThingFigure& figure, bool shows_facing)
      : painter_(painter),
        id_(id),
        thing_(painter.visit.world().things[id]),
        figure_(figure),
        body_(*painter.visit.rules().lexicon[figure.noun].body),
        shows_facing_(shows_facing && painter.visit.rules().birth_of(id).device == no_device),
        foot_(figure.foot.at(painter.blend)) {
    const float shake = figure.shake.at(painter.blend);
    if (thing_.hover) foot_.y += painter.bob(foot_.x) * 0.4F;
    scale_ = figure.scale.at(painter.blend) * (1 + flash() * 0.06F) * ease_out(show(Show::shown));
    where_ = placed(foot_ + painter.frame.view.right * (shake * 0.07F),
                    {0, figure.heading.at(painter.blend) + figure.skew, shake * 1.5F}, scale_);
  }

  void draw() const {
    const std::string& model = model_name();
    if (model.empty()) {
      draw_water(painter_, id_,
                 {foot_ + skyward * (figure_.shake.at(painter_.blend) * 0.05F), scale_, show(Show::frost),
                  flash(), show(Show::dirt), 1 - 0.55F * show(Show::ghost) - 0.33F * show(Show::faint),
                  show(Show::halted), clock()});
    } else {
      draw_model(painter_.models[model]);
      wear("rime", show(Show::frost));
      wear("mud", show(Show::dirt));
      wear("puddle", show(Show::wet));
      for (int i = 0; i < std::max(static_cast<int>(std::lround(tall())), 1); ++i)
        painter_.frame.bodies.push_back({foot_ + skyward * (static_cast<float>(i) + 0.5F), 0.62F * scale_.x});
    }
    if (painter_.visit.rules().birth_of(id_).marked_water && has_top(thing_))
      draw_wet_top(painter_, foot_ + skyward * tall());
    if (stands_in_water()) painter_.frame.ripples.push_back(foot_ + skyward * 0.5F);
    wear("thorns", show(Show::thorns));
    draw_glow();
    if (!model.empty() && (thing_.hover || is_aloft(thing_)) && !thing_.is(Status::broken)) draw_plumb_line();

    if (body_.traits.has(Trait::gaseous)) draw_gusts();
    if (thing_.is(Power::stopped)) draw_brackets();
    if (is_halted(thing_)) draw_waiting_verb();
    if (figure_.noun != painter_.visit.rules().birth_of(id_).thing.noun) draw_birthmark();
    if (needs_arrow(model)) draw_facing();
  }

private:
  float show(Show which) const { return figure_(which, painter_.blend); }
  float flash() const { return clamp01(figure_.flash.at(painter_.blend)); }
  float clock() const { return figure_.clock.at(painter_.blend); }
  float tall() const { return scale_.y * static_cast<float>(body_.height); }

  const std::string& model_name() const {
    const auto& all = painter_.visit.level()->own_models;
    const auto own = all.find(id_);
    if (own != all.end() && own->second.contains(figure_.noun)) return own->second.at(figure_.noun);
    return painter_.content().words.art_of(figure_.noun).thing_model;
  }

  // A block's top is what the view sees best, so it always bears the mark. Others may have a front of their
  // own.
  bool needs_arrow(const std::string& model) const {
    if (!shows_facing_ || model.empty() || body_.traits.has(Trait::flies) || !is_solid(thing_)) return false;
    return body_.traits.has(Trait::block) ||
           std::ranges::none_of(painter_.models[model],
                                [](const Piece& piece) { return piece.when.has(Look::aimed); });
  }

  bool stands_in_water() const {
    const Things& things = painter_.visit.world().things;
    bool is_wet = false;
    for (const ThingId id : things.in_cell(thing_.cell))
      is_wet = is_wet || (is_fluid(things[id]) && fills(things[id], thing_.height - 1, top_of(thing_)));
    return is_wet && is_solid(thing_) && !thing_.has(Trait::liquid);
  }

  Looks looks() const {
    Looks looks;
    for (std::size_t i = 0; i < enum_names<Status>.size(); ++i)
      looks.set(static_cast<Look>(i), thing_.is(static_cast<Status>(i)));
    looks.set(Look::open, show(Show::open) > 0.02F);
    looks.set(Look::young, thing_.age == Age::young);
    looks.set(Look::old, thing_.age == Age::old);
    looks.set(Look::small, thing_.size == Size::small);
    looks.set(Look::large, thing_.size == Size::large);
    looks.set(Look::aimed, shows_facing_);
    looks.set(Look::odd, Random(id_, 1).chance(0.5F));
    return looks;
  }

  void place(const Piece& piece, const glm::mat4& where, Instance instance) const {
    instance.transform = where;
    const float ghost = show(Show::ghost);
    if (!piece.is_light && ghost < 0.5F) return painter_.piece(painter_.frame.level.solids, piece, instance);
    instance.opacity = (piece.is_light ? 1 : 2 - 1.25F * ghost) * (1 - 0.42F * show(Show::faint));
    painter_.piece(painter_.frame.phantoms, piece, instance);
  }

  void draw_model(const Model& model) const {
    const float blend = painter_.blend;
    const Drives drives{0,
                        figure_.shows[index_of(Show::open)].at(blend),
                        figure_.turns.at(blend),
                        figure_.count.at(blend),
                        clock(),
                        std::sin(clock() * 7),
                        figure_.progress.at(blend)};
    const bool is_lamp = body_.traits.has(Trait::shines) || body_.traits.has(Trait::overhead);
    const float shine = is_lamp ? 0 : show(Show::lit);
    const Instance instance{
        .tint = shine > flash() ? faded(rgb(0xffe27a), shine * 0.55F) : faded(flash_light, flash() * 0.8F),
        .glow = is_lamp ? show(Show::lit) : 1,
        .frost = show(Show::frost),
        .marks = {show(Show::wet), show(Show::dirt), show(Show::age), show(Show::fire)}};
    const Looks shown = looks();
    const float fire = std::min(show(Show::fire) * 2, 1.0F);
    bool has_anchor = false;
    const auto burn = [&](const std::vector<FireAnchor>& anchors, const glm::mat4& where) {
      has_anchor = has_anchor || !anchors.empty();
      for (const FireAnchor& anchor : anchors)
        draw_flame(painter_, where * glm::vec4(anchor.at, 1), anchor.scale * scale_.x * fire,
                   anchor.intensity);
    };
    const auto& own_fires = painter_.visit.level()->own_fires;
    if (own_fires.contains(id_)) burn(own_fires.at(id_), where_);
    for (const Piece& piece : model) {
      if (!piece.shows(shown)) continue;
      const glm::mat4 where = where_ * piece.driven(drives);
      place(piece, where, instance);
      if (!own_fires.contains(id_)) burn(piece.fires, where);
    }
    if (fire > 0.02F && !is_aloft(thing_))
      Painter::lying_flat(painter_.frame.level.glows, foot_ + skyward * 0.05F)
          .dot({}, 1.5F + 0.08F * std::sin(painter_.seconds() * 11 + foot_.x),
               light(rgb(0xff8a3c), 0.55F * fire));
    if (!has_anchor) draw_flame(painter_, foot_ + skyward * (tall() * 0.8F), scale_.x * fire, 1);
  }

  // A model made for a one-metre block, which grows over the thing.
  void wear(const char* model, float amount) const {
    if (amount < 0.03F) return;
    const float girth = body_.traits.has(Trait::block) ? 1 : 0.8F;
    for (const Piece& piece : painter_.models[model]) {
      const bool is_cap = piece.name == "cap";
      if (is_cap && (!body_.traits.has(Trait::block) || thing_.is(Status::broken) || thing_.is(Status::open)))
        continue;
      const float spread =
          girth * (0.7F + 0.3F * amount) * (is_cap ? 0.62F : 1);  // So that the noun still shows.

      const float height = is_cap ? 0.7F + 0.3F * amount : amount * scale_.x / std::max(scale_.y, 0.01F);
      place(piece, where_ * placed({}, {}, {spread, height, spread}), {});
    }
  }

  void draw_glow() const {
    const float lit = thing_.is(Status::broken) ? 0 : show(Show::lit);
    if (lit < 0.01F) return;
    const float flicker = lit * (0.92F + 0.08F * std::sin(painter_.seconds() * 5 + foot_.x));
    painter_.shine(foot_ + skyward * (0.9F * scale_.x), 4.5F, painter_.hue(Hue::verb), 2.5F * flicker);
    painter_.facing_camera(painter_.frame.overlay, foot_ + skyward * (0.55F * scale_.x))
        .dot({}, scale_.x * 1.1F, light(painter_.hue(Hue::verb), flicker * 0.3F));
    if (!is_aloft(thing_))
      Painter::lying_flat(painter_.frame.level.glows, foot_ + skyward * 0.05F)
          .dot({}, 1.4F * scale_.x, light(painter_.hue(Hue::verb), flicker * 0.35F));
  }

  // What floats, or hangs with nothing beside it, shows its cell and its height: a bead to the metre, down to
  // a mark.
  void draw_plumb_line() const {
    const Rules& rules = painter_.visit.rules();
    const World& world = painter_.visit.world();
    const auto is_beside = [&](Cell side) {
      return std::abs(surface_below(rules, world, {thing_.cell + side, top_of(thing_) + 1}).height -
                      top_of(thing_)) <= 1;
    };
    const float floor =
        std::max(static_cast<float>(surface_below(rules, world, place_of(thing_)).height), sea_level);
    if (foot_.y - floor < 0.9F || thing_.has(Trait::overhead) ||
        (!thing_.hover && std::ranges::any_of(four_sides, is_beside)))
      return;
    const glm::vec3 mark(foot_.x, floor + 0.05F, foot_.z);
    const Ink ink{faded(flash_light, 0.8F * (1 - show(Show::faint)))};
    const Sketch line(painter_.frame.level.glows, mark, painter_.frame.view.right, skyward);
    line.line({}, {0, foot_.y - floor}, 0.2F, light(flash_light, 0.3F));
    for (int i = 1; static_cast<float>(i) < foot_.y - floor; ++i)
      line.dot({0, static_cast<float>(i)}, 0.06F, ink);
    const Sketch ground = Painter::lying_flat(painter_.glows_at(mark + skyward * 0.2F), mark);
    ground.dot({}, 0.62F, mist(painter_.hue(Hue::slate), 0.75F));
    ground.dot({}, 0.08F, ink);
  }

  // Streaks run as far as it blows, and stand still when it does.
  void draw_gusts() const {
    const Rules& rules = painter_.visit.rules();
    const std::optional<Cell> way = drift_of(rules, painter_.visit.world(), id_);
    if (!way) return;
    const auto reach = static_cast<float>(reach_of_wind(rules, painter_.visit.world(), id_, *way)) - 0.6F;
    for (int i = 0; i < static_cast<int>(reach * 2.5F); ++i) {
      Random random(id_, i);
      const float along =
          std::fmod(random.between(0, reach) + std::abs(clock()) * random.between(2.2F, 3.2F), reach);
      const glm::vec3 start = foot_ + outward({way->y, way->x}) * random.around(0.35F) +
                              skyward * (tall() * random.between(0.15F, 0.9F));
      std::array<Vec2, 6> streak;
      for (std::size_t k = 0; k < streak.size(); ++k) {
        const float x = std::max(along - 0.13F * static_cast<float>(k), 0.0F);
        streak[k] = {x, 0.06F * std::sin(x * 4 + static_cast<float>(i))};
      }
      Sketch(painter_.frame.level.glows, start, outward(*way), skyward)
          .path(streak, 0.04F, {faded(Colour{}, 0.85F * swell(along, 0, 0.4F, reach, 0.8F))});
    }
  }

  // Corners of light clamp what is stopped.
  void draw_brackets() const {
    const float half = 0.62F * scale_.x + 0.5F * (1 - show(Show::halted));
    const Sketch sketch = painter_.facing_camera(painter_.frame.level.glows,
                                                 foot_ + skyward * (tall() / 2) + painter_.to_eye() * 0.9F);
    for (const Vec2 side : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
      const Vec2 corner{side.x * (half + 0.14F), side.y * (half + (tall() - scale_.x) * 0.4F + 0.14F)};
      for (const Vec2 arm : {Vec2{side.x, 0}, Vec2{0, side.y}})
        sketch.line(corner, corner - arm * 0.2F, 0.055F, {faded(flash_light, show(Show::halted))});
    }
  }

  // What it will do as soon as it can.
  void draw_waiting_verb() const {
    const auto* effect = std::ranges::find(thing_.effects, Effect::Phase::waiting, &Effect::phase);
    if (effect != thing_.effects.end() && !thing_.has(Trait::liquid))
      painter_.ghost(effect->verb, foot_ + skyward * (tall() + 0.65F + painter_.bob(foot_.x)));
  }

  // It wears a small stone of the noun that it was born with.
  void draw_birthmark() const {
    painter_.rune(painter_.frame.level, painter_.visit.rules().birth_of(id_).thing.noun,
                  foot_ + skyward * std::min(tall() * 0.4F, 0.9F) + painter_.to_eye() * 0.95F,
                  {0.46F * show(Show::shown), 0.35F});
  }

  void draw_facing() const {
    // What has no flat top shows it on the ground before it, and through itself.
    const bool is_on_top = body_.traits.has(Trait::block);
    const Sketch top =
        Painter::lying_flat(is_on_top ? painter_.frame.level.glows : painter_.frame.front.glows,
                            foot_ + skyward * (is_on_top ? tall() + 0.05F : 0.2F))
            .at({}, scale_.x, 180 - figure_.heading.at(painter_.blend))
            .at({0, is_on_top ? 0 : 0.42F}, 1);
    // It is cut and lit as a glyph is.
    const std::array<Vec2, 3> head{{{-0.2F, 0.08F}, {0, 0.36F}, {0.2F, 0.08F}}};
    const float solid = 1 - show(Show::ghost);
    for (const auto& [width, ink] : {std::pair(0.17F, Ink{faded(rgb(0x1c1834), 0.85F * solid)}),
                                     {0.3F, light(painter_.hue(Hue::verb), 0.2F * solid)},
                                     {0.07F, Ink{faded(flash_light, solid)}}}) {
      top.path(head, width, ink);
      top.line({0, is_on_top ? -0.28F : 0}, head[1], width, ink);
    }
  }

  const Painter& painter_;
  ThingId id_;
  const Thing& thing_;
  const ThingFigure& figure_;
  const Body& body_;
  bool shows_facing_;
  glm::vec3 foot_;
  glm::vec3 scale_{};
  glm::mat4 where_{};
};

}  // namespace

void draw_flame(const Painter& painter, glm::vec3 foot, float scale, float intensity) {
  if (scale < 0.02F) return;
  const float phase = painter.seconds() * 9 + foot.x * 5 + foot.z * 3 + foot.y * 7;
  const glm::vec3 size = scale * glm::vec3(1 - 0.08F * std::sin(phase),
                                           1 + 0.16F * std::sin(phase) + 0.08F * std::sin(phase * 2.3F), 1);
  painter.shine(foot + skyward * 0.6F, 4.5F, rgb(0xff8a3c), 3 * std::min(size.y, 1.3F));
  painter.model(painter.frame.level.solids, "flame", {placed(foot, {0, phase * 12, 0}, size)});
  painter.facing_camera(painter.frame.overlay, foot + skyward * (0.35F * scale))
      .dot({}, scale * (0.7F + 0.3F * intensity), light(rgb(0xff8c00), 0.25F * intensity));
}

void draw_thing(const Painter& painter, ThingId id, const ThingFigure& figure, bool shows_facing) {
  constexpr float shadow_and_gusts = 9;
  if (figure(Show::shown, painter.blend) > 0.02F &&
      painter.frame.view.may_see({figure.foot.at(painter.blend), shadow_and_gusts}))
    ThingPainter(painter, id, figure, shows_facing).draw();
}

}  // namespace rephrased
