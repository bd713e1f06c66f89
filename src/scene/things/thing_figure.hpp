// One thing as it is seen. Whatever the rules change at once, this eases toward.
#pragma once

#include "scene/effects/particles.hpp"
#include "scene/painter.hpp"
#include "scene/things/glide.hpp"

namespace rephrased {

// What is eased, each from 0 to 1.
enum class Show : std::uint8_t {
  open,
  frost,
  lit,
  wet,
  dirt,
  fire,
  age,
  ghost,
  faint,
  thorns,
  halted,
  shown
};

struct ThingFigure {
  ThingFigure(const Rules& rules, const World& world, ThingId id);

  // One tick on.
  void follow(const Rules& rules, const World& world, ThingId id);
  float operator()(Show show, float blend) const { return clamp01(shows[index_of(show)].at(blend)); }

  WordId noun;  // The one that it is drawn as. It shrinks away before it takes another.
  Glide foot;
  Spring<glm::vec3> scale;
  Spring<float> heading;  // Degrees anticlockwise from south.
  Spring<float> flash;
  Spring<float> shake;
  Spring<float> turns;
  Spring<float> count;
  Spring<float> progress;
  float skew;           // Degrees by which its model is turned from its heading.
  Spring<float> clock;  // Its own seconds, which pass at its own pace.
  std::array<Spring<float>, 12> shows;
  float spin = 0;
};

}  // namespace rephrased
