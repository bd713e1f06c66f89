#include "scene/effects/wave_figure.hpp"

#include <cmath>

#include "base/match.hpp"
#include "scene/shared_scene.hpp"

namespace rephrased {

namespace {

constexpr float washed_out = 0.4F;
constexpr float regained = 0.85F;  // The part of the missing colour that each wave brings back.
constexpr int fizzle_ticks = to_ticks(0.6);
constexpr Colour dawn_white = rgb(0xfff3d0);

bool is_always_vivid(const VisitView& visit) {
  return visit.is_at_title() || visit.settings().high_contrast || visit.departure() == Departure::ending ||
         visit.is_raining() || visit.content().campaign.is_closing(*visit.level());
}

bool is_district(const VisitView& visit) {
  return visit.content().campaign.is_district(*visit.level());
}

// A district has its colour back only as its memories are found.
float colour_of_district(const VisitView& visit, int less = 0) {
  constexpr float forgotten = 0.55F;
  const int chapter = visit.content().campaign.chapter_of(*visit.level());
  if (visit.level()->is_region && visit.campaign_progress().has_ended()) return 1;
  const float found = static_cast<float>(visit.campaign_progress().memories_in(chapter) - less) /
                      static_cast<float>(visit.content().campaign.course_of(chapter).size());
  return glm::mix(forgotten, 1.0F, clamp01(found));
}

float first_vividness(const VisitView& visit) {
  if (is_district(visit))
    return colour_of_district(visit, has_notice(visit.notices(), Notice::Kind::memory_brought) ? 1 : 0);
  return visit.moves() > 0 || visit.world().won || visit.palace() != nullptr ? 1 : washed_out;
}

// Whether all that is in view lies behind the wave and its wake.
bool has_left(const View& view, const Sphere& wave) {
  constexpr float wake = 4;
  return std::ranges::all_of(std::array<Vec2, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}, [&](Vec2 corner) {
    return glm::distance(view.pick(corner, {1, 1}, sea_level), wave.centre) < wave.radius - wake;
  });
}

std::vector<WordId> words_of(const World& world) {
  if (!world.wave || (!world.wave->command && world.wave->cause.made.empty())) return {};
  const Sentence said = world.wave->command ? *world.wave->command : world.wave->cause.made.front();
  std::vector<WordId> words{said.subject, said.verb, said.object};
  std::erase(words, WordId::none);
  return words;
}

}  // namespace

WaveFigure::WaveFigure(const VisitView& visit)
    : reach_(std::hypot(static_cast<float>(visit.level()->terrain.width),
                        static_cast<float>(visit.level()->terrain.depth)) +
             26),
      behind_(first_vividness(visit)),
      settled_(behind_),
      outside_(is_always_vivid(visit) ? 1 : behind_) {}

void WaveFigure::launch(const event::WaveBegan& began, float vividness, const World& world) {
  settled_ = behind_;
  behind_ = vividness;
  wave_ = began;
  words_ = words_of(world);
  radius_ = Spring<float>();
  wanted_radius_ = 0;
  speed_ = static_cast<float>(began.speed) / metre * (began.names_nothing ? 0.25F : 1);
  age_ = 0;
}

std::optional<glm::vec3> WaveFigure::crest_at(const Terrain& terrain, float bearing, float radius) const {
  const glm::vec3 origin = to_metres(wave_->origin);
  const glm::vec3 way(toward(bearing).x, 0, toward(bearing).y);
  const auto surface = [&](glm::vec3 at) {
    const Patch patch = terrain.under(at);
    return patch.cover == Cover::none
               ? sea_level
               : static_cast<float>(patch.height) + (patch.cover == Cover::bed ? 0.9F : 0);
  };
  const float height = surface(origin + way * radius);
  const float rise = height - origin.y;
  if (std::abs(rise) >= radius) return std::nullopt;
  const glm::vec3 at = origin + way * std::sqrt(radius * radius - rise * rise) + skyward * rise;
  return surface(at) == height ? std::optional(at) : std::nullopt;
}

void WaveFigure::shed_petals(const Terrain& terrain, Particles& particles) const {
  const float radius = radius_.now();
  const float swept = std::min(radius, 8.0F) * (radius - radius_.at(0));
  for (int i = 0; i < 16 && radius < 14; ++i) {
    const std::optional<glm::vec3> at =
        crest_at(terrain, static_cast<float>(i) * 22.5F + static_cast<float>(age_) * 9, radius);
    if (at && at->y > sea_level && particles.chance(0.03F + swept * 0.25F)) particles.play("crest", {*at});
  }
}

void WaveFigure::observe(const VisitView& visit, SharedScene& scene) {
  Particles& particles = scene.particles;
  const World& world = visit.world();
  outside_.follow(is_always_vivid(visit) ? 1 : settled_, 0.05F);
  if (visit.in<MenuMode>()) return radius_.track(radius_.now());
  for (const Event& event : visit.events()) {
    match(
        event,
        [&](const event::WaveBegan& e) {
          launch(e, e.names_nothing || is_district(visit) ? behind_ : behind_ + (1 - behind_) * regained,
                 world);
        },
        [&](const event::Won&) {
          launch({world.sol.at, metre / 6, true}, 1.06F, world);
        },
        [](const auto&) {});
  }
  if (has_notice(visit.notices(), Notice::Kind::memory_brought))
    launch({world.sol.at, metre / 12, true}, colour_of_district(visit), world);
  if (wave_ && has_notice(visit.notices(), Notice::Kind::rewound)) {
    wave_.reset();
    behind_ = settled_;
  }

  if (!wave_) return;

  // While the rules' wave travels this keeps to it, so each thing changes just as the crest arrives.
  ++age_;
  const bool is_held = visit.showcase() && visit.showcase()->is_holding();
  halted_.follow(is_held, 9);
  if (world.wave && !wave_->names_nothing) {
    wanted_radius_ = static_cast<float>(world.wave->radius) / metre;
  } else if (!is_held) {
    wanted_radius_ += speed_ *= wave_->names_nothing ? 1 : 1.012F;
  }
  radius_.follow(wanted_radius_ + speed_ * 2, 0.7F);
  if (!visit.settings().reduced_motion) shed_petals(visit.level()->terrain, particles);
  if (wave_->names_nothing ? age_ < fizzle_ticks : radius_.now() < reach_) return;
  wave_.reset();
  settled_ = behind_;
  outside_ = Spring<float>(std::max(behind_, outside_.now()));
}

// Rays stand along the crest like an aurora, and the sentence's glyphs ride round it.
void WaveFigure::draw_curtain(const Painter& painter, float radius, float strength) const {
  constexpr int rays = 108;
  constexpr int glyphs = 12;
  const Terrain& terrain = painter.visit.level()->terrain;
  Inking& glows = painter.frame.level.glows;
  for (int i = 0; i < rays; ++i) {
    const float bearing = 360 * static_cast<float>(i) / rays;
    const std::optional<glm::vec3> foot = crest_at(terrain, bearing, radius);
    if (!foot) continue;
    const float fold = std::sin(bearing * 7 * degree + painter.seconds() * 3) *
                       std::sin(bearing * 17 * degree - painter.seconds() * 2);
    const float tall = (0.7F + 0.35F * fold) * std::min(radius / 2, 1.0F);
    const Colour colour = blend(painter.hue(Hue::verb), painter.hue(Hue::bloom), 0.35F - 0.35F * fold);
    const Sketch ray(glows, *foot, painter.frame.view.right, skyward);
    const Ink ink = light(blend(colour, dawn_white, 0.25F), strength * 0.26F);
    for (const float reach : {tall * 1.25F, -0.3F})
      ray.patch({{-radius * 0.075F, 0}, {-1, 0}}, {{radius * 0.075F, reach}, {1, 1}}, ink);
  }
  for (int i = 0; i < glyphs && !words_.empty(); ++i) {
    const std::optional<glm::vec3> foot =
        crest_at(terrain, 360 * static_cast<float>(i) / glyphs + painter.seconds() * 14, radius);
    if (!foot) continue;
    const WordId word = words_[static_cast<std::size_t>(i) % words_.size()];
    const Sketch face =
        painter.facing_camera(glows, *foot + skyward * 0.75F).at({}, 0.26F * smooth(radius / 2.5F));
    face.dot({}, 2.2F, light(colour_of(painter.content(), word), strength * 0.8F));
    painter.glyph(face, word, 0.17F, {faded(Colour{}, strength)});
  }
}

// A command is a bubble that grows from Sol, with a sheen of several colours at its rim.
void WaveFigure::draw_orb(const Painter& painter, float radius, float strength) const {
  const Sketch shell = painter.facing_camera(painter.frame.overlay, to_metres(wave_->origin));
  const float rim = std::min(radius * 0.2F, 0.5F);
  shell.arc({}, radius - rim * 1.1F, -88, 88, rim * 1.6F, light(painter.hue(Hue::noun), strength * 0.08F));
  shell.arc({}, radius - rim * 0.4F, -90, 90, rim, light(painter.hue(Hue::bloom), strength * 0.16F));
  shell.arc({}, radius, -90, 90, 0.09F, light(dawn_white, strength * 0.7F));
  shell.arc({}, radius * 0.8F, -52, -24, rim * 0.4F, light(Colour{}, strength * 0.25F));
}

void WaveFigure::draw(const Painter& painter) const {
  Vividness& vividness = painter.frame.vividness;
  vividness.inside = vividness.outside = outside_.at(painter.blend);
  if (!wave_) return;

  const glm::vec3 origin = to_metres(wave_->origin);
  const float radius = radius_.at(painter.blend);
  const float strength = wave_->names_nothing ? 1 - smooth(static_cast<float>(age_) / fizzle_ticks)
                                              : 1 - 0.8F * halted_.at(painter.blend);
  vividness.inside = std::max(behind_, vividness.outside);
  if (has_left(painter.frame.view, {origin, radius})) {
    vividness.outside = vividness.inside;
    return;
  }
  vividness.wave = {origin, radius};
  vividness.crest =
      faded(blend(painter.hue(Hue::verb), Colour{}, 0.25F), strength * (1 - smooth(radius / reach_ * 1.3F)));

  if (painter.visit.settings().reduced_motion) {
    vividness.crest = faded(vividness.crest, 0.35F);
    return;
  }
  if (const float near = strength * (1 - smooth((radius - 8) / 8)); near > 0)
    draw_curtain(painter, radius, near);
  if (const float near = strength * (1 - smooth((radius - 2) / 5)); near > 0 && wave_->spoken)
    draw_orb(painter, radius, near);
  Painter::lying_flat(painter.frame.overlay, origin + skyward * 0.1F)
      .dot({}, 1.5F, light(dawn_white, 0.55F * (1 - smooth(static_cast<float>(age_) / 18))));
}

}  // namespace rephrased
