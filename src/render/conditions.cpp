#include "render/conditions.hpp"

#include <algorithm>

namespace rephrased {
namespace {

glm::vec4 to_linear(Colour colour) {
  const glm::vec4 floats = to_floats(colour);
  return {glm::vec3(floats * floats), floats.a};
}

// A tint that changes hue, and not brightness.
glm::vec3 balanced(Colour tint) {
  const glm::vec3 floats = glm::vec3(to_floats(tint)) + 1e-3F;
  return floats / glm::dot(floats, glm::vec3(0.25F, 0.62F, 0.13F));
}

void choose_lights(const Frame& frame, Conditions& conditions) {
  std::vector<PointLight> lights;
  std::ranges::copy_if(frame.lights, std::back_inserter(lights), [&frame](const PointLight& light) {
    return light.strength > 0.01F && frame.view.may_see(light.reach);
  });
  const auto worth = [&frame](const PointLight& light) {
    return light.strength * light.reach.radius / (12 + glm::distance(light.reach.centre, frame.view.focus));
  };
  std::ranges::stable_sort(lights, std::greater{}, worth);
  // The last fade as they give way, so that none pops.
  const float least = lights.size() > most_lights ? worth(lights[most_lights]) : 0;
  lights.resize(std::min(lights.size(), most_lights));
  for (const PointLight& light : lights) {
    conditions.light_places[conditions.light_count] = {light.reach.centre, light.reach.radius};
    conditions.light_colours[conditions.light_count++] =
        to_linear(light.colour) * light.strength * std::min(4 * (1 - least / worth(light)), 1.0F);
  }
}

}  // namespace

glm::vec4 to_floats(Colour colour) {
  return glm::vec4(colour.r, colour.g, colour.b, colour.a) / 255.0F;
}

Conditions Conditions::for_role(Role role) const {
  Conditions seen = *this;
  seen.weathered = role <= Role::thing ? 1 : 0;
  seen.standing_out = role == Role::scenery ? 0 : 1;
  if (role == Role::front) seen.shadowed = seen.stars = seen.cloud_shadows = 0;
  if (role >= Role::hero) seen.crest = {};
  return seen;
}

Conditions conditions_of(const Frame& frame) {
  using enum Hue;
  const Vividness& vivid = frame.vividness;
  const Surround& surround = frame.surround;
  Conditions conditions{.to_clip = frame.view.to_clip,
                        .from_clip = glm::inverse(frame.view.to_clip),
                        .to_shadow = glm::mat4(1),
                        .eye = frame.view.eye,
                        .seconds = frame.seconds,
                        .focus = frame.view.focus,
                        .stars = surround.stars,
                        .to_sun = frame.to_sun,
                        .shadow_texel = 0.02F,
                        .wave = {vivid.wave.centre, vivid.wave.radius},
                        .crest = to_linear(vivid.crest),
                        .shore_place = {surround.shore_low, surround.shore_size},
                        .bounce_place = {0, 0, 1, 1},
                        .level_box = {surround.level_low, surround.level_low + surround.level_size},
                        .vividness = {vivid.inside, vivid.outside},
                        .sea_level = surround.level,
                        .low_fog = surround.kind == Surround::Kind::cloud ? 0.6F : 0.1F,
                        .shadowed = 1,
                        .lowest = -1000,
                        .shadow_taps = 1,
                        .grade_shade = {balanced(frame.grade.shade), frame.grade.contrast},
                        .grade_light = {balanced(frame.grade.light), frame.grade.saturation}};
  std::ranges::transform(std::array{sun, sky, haze, sea, shoal, water, ice, sand}, conditions.hues.begin(),
                         [&frame](Hue hue) { return to_linear(frame.palette[hue]); });
  choose_lights(frame, conditions);
  conditions.ripples[conditions.ripple_count++] = {frame.hero_at, 0};
  for (const glm::vec3 ripple :
       std::span(frame.ripples).first(std::min(frame.ripples.size(), most_lights - 1)))
    conditions.ripples[conditions.ripple_count++] = {ripple, 1};
  return conditions;
}

Sphere region_of(const Frame& frame) {
  constexpr float step = 4;
  const View& view = frame.view;
  const glm::vec2 half = frame.surround.level_size / 2.0F;
  const glm::vec2 middle = frame.surround.level_low + half;
  const Sphere whole{{middle.x, 1, middle.y}, glm::length(half) + 4};
  float reach = 0;
  for (const Vec2 corner : {Vec2{0, 1}, {1, 1}})
    reach = std::max(reach, glm::distance(view.pick(corner, {1, 1}, frame.surround.level), view.focus));
  const float seen = std::min(std::ceil(reach / step) * step, 40.0F);
  return whole.radius < std::max(seen, 18.0F) ? whole : Sphere{view.focus, seen};
}

}  // namespace rephrased
