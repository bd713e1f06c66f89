// The sides of the ground: rock, quay or books as the place has it, and walls of masonry.
#include <algorithm>

#include "base/integers.hpp"
#include "mesh/plot.hpp"

namespace rephrased {

namespace {

constexpr int sea_course = -3;

float foot_of(int course) {
  return static_cast<float>(course) * course_height;
}

glm::vec3 swollen(const Rim& rim, glm::vec2 point, float swell, float y) {
  return {point.x + rim.out.x * swell, y, point.y + rim.out.y * swell};
}

// Damp toward the water line.
Colour weathered(const Plot& plot, Colour colour, float y) {
  return blend(colour, shaded(plot.hue(Hue::sea), 0.6F), std::clamp(-0.05F - y * 0.4F, 0.0F, 0.45F));
}

// One rib of a course: its foot, its brow, and where its shoulder meets the course above.
using Rib = std::array<glm::vec3, 3>;

// Hard and soft beds alternate, wander a little in height, and spread toward the sea.
Rib rock_rib(const Plot& plot, glm::vec2 point, int course) {
  const float foot = foot_of(course);
  const Rim rim = plot.rim(point, foot + course_height / 2);
  const auto salt = static_cast<float>(course);
  const auto wander = [&](float bed) { return 0.03F * ripple(point * 0.45F, bed * 0.3F); };
  const float hard = wrap(course, 2) == 0 ? 0.075F : 0;
  const float spread =
      rim.over_land ? 0 : std::max(0.16F - foot * 0.11F, 0.0F) * (1 + 0.7F * ripple(point * 0.5F, 1));
  const float brow = 0.06F + hard + 0.05F * ripple(point, salt) + spread;
  return {swollen(rim, point, brow + 0.035F * ripple(point, salt + 7) + spread * 0.15F, foot - 0.2F),
          swollen(rim, point, rim.is_top ? std::min(brow, 0.09F) : brow, foot + 0.37F + wander(salt)),
          swollen(rim, point, -0.02F, foot + course_height - 0.01F)};
}

// A sheer wall, with a string course at each metre and a plinth in the water.
Rib quay_rib(const Plot& plot, glm::vec2 point, int course, bool is_string) {
  const float foot = foot_of(course);
  const Rim rim = plot.rim(point, foot + course_height / 2);
  const float swell = (is_string ? 0.1F : 0.04F) + (course < -1 && !rim.over_land ? 0.12F : 0);
  return {swollen(rim, point, swell, foot + (is_string ? 0.37F : 0)),
          swollen(rim, point, swell, foot + (is_string ? 0.46F : course_height)),
          swollen(rim, point, 0, foot + course_height)};
}

template <class RibAt>
void skin(const Plot& plot, Cell side, Colour colour, bool has_shoulder, RibAt rib_at) {
  Rib left = rib_at(plot.border(side, 0));
  for (std::size_t i = 1; i < ribs.size(); ++i) {
    const Rib right = rib_at(plot.border(side, ribs[i]));
    const Colour high = weathered(plot, colour, left[1].y);
    plot.facet({left[0], right[0], right[1], left[1]}, weathered(plot, shaded(colour, 0.9F), left[0].y),
               high);
    if (has_shoulder) plot.facet({left[1], right[1], right[2], left[2]}, high, shaded(high, 0.94F));
    left = right;
  }
}

// A crack runs down through several beds, and wanders from each to the next.
void crack(const Plot& plot, Cell side, int course, Colour colour) {
  const auto seeded = [&](int salt) {
    return Random(plot.cell.x * 3 + side.x, plot.cell.y * 3 + side.y, salt);
  };
  Random whole = seeded(100);
  const int first = 2 * plot.patch.height - 1 - whole.below(3);
  const int last = first - 2 - whole.below(4);
  if (whole.chance(0.6F) || course > first || course < last) return;
  const Rib left = rock_rib(plot, plot.border(side, ribs[1]), course);
  const Rib right = rock_rib(plot, plot.border(side, ribs[2]), course);
  const auto at = [&](std::size_t level, int bed, float aside) {
    const float width = bed > first || bed == last ? 0 : 0.055F;
    return glm::mix(left[level], right[level], seeded(bed).between(0.15F, 0.85F) + aside * width) +
           outward(side) * 0.015F;
  };
  const Colour dark = shaded(blend(colour, plot.hue(Hue::slate), 0.4F), 0.7F);
  plot.facet({at(0, course, -1), at(0, course, 1), at(1, course + 1, 1), at(1, course + 1, -1)}, dark, dark);
}

// A block of a hard bed that has outlasted the rest, and hangs over the sea. Higher up it would
// muddle the count of metres.
void crag(Plot& plot, Cell side, int course, Colour colour) {
  Random& random = plot.random;
  const bool is_over_sea = plot.terrain[plot.cell + side].cover == Cover::none;
  if (course > 0 || course + 2 >= 2 * plot.patch.height || !random.chance(is_over_sea ? 0.4F : 0.05F)) return;
  const glm::vec2 point = plot.border(side, random.between(0.15F, 0.85F));
  const glm::vec3 at = rock_rib(plot, point, course)[1] - glm::vec3(0, 0.14F, 0);
  const glm::vec3 turn{random.around(7), static_cast<float>(side.x * 90) + random.around(22),
                       random.around(7)};
  Shaper(plot.mesh, placed(at, turn), {weathered(plot, shaded(colour, 1.04F), at.y), 0.22F, 0.03F})
      .box({random.between(0.35F, 0.65F), random.between(0.28F, 0.42F), is_over_sea ? 0.42F : 0.2F}, 0.07F);
}

void rock_face(Plot& plot, Cell side, int course) {
  constexpr std::array<float, 6> bands{0.95F, 0.05F, 1.0F, 0.12F, 0.9F, 0.0F};
  const Colour colour = blend(plot.hue(Hue::earth), plot.hue(Hue::cliff), bands[wrap(course, bands.size())]);
  skin(plot, side, colour, true, [&](glm::vec2 point) { return rock_rib(plot, point, course); });
  crack(plot, side, course, colour);
  if (wrap(course, 2) == 0) crag(plot, side, course, colour);
}

void quay_face(Plot& plot, Cell side, int course) {
  const Colour wall = blend(plot.hue(Hue::earth), plot.hue(Hue::cliff), course < 0 ? 0.15F : 0.55F);
  skin(plot, side, wall, course == -2, [&](glm::vec2 point) { return quay_rib(plot, point, course, false); });
  if (wrap(course, 2) == 1 && course >= -1 && course + 1 < 2 * plot.patch.height) {
    skin(plot, side, blend(plot.hue(Hue::cliff), plot.hue(Hue::stone), 0.55F), true,
         [&](glm::vec2 point) { return quay_rib(plot, point, course, true); });
  }
  // A few bricks show through the plaster.
  for (int i = course < -1 ? 0 : plot.random.below(3); i > 0; --i) {
    const float left = plot.random.between(0.1F, 0.62F);
    const float low = foot_of(course) + (i == 1 ? 0.04F : 0.2F);
    const auto at = [&](float along, float y) {
      return swollen({{side.x, side.y}}, plot.border(side, along), 0.055F, y);
    };
    const Colour brick = weathered(plot, shaded(wall, plot.random.chance(0.5F) ? 0.82F : 1.12F), low);
    plot.facet({at(left, low), at(left + 0.28F, low), at(left + 0.28F, low + 0.13F), at(left, low + 0.13F)},
               brick, brick);
  }
}

bool is_bare(const Plot& plot, Cell side, int course) {
  return 2 * plot.terrain[plot.cell + side].height <= course;
}

// A metre of a library's wall: one pale shelf, so that heights can be counted, and the books that stand on
// it.
void shelf(Plot& plot, Cell side, int metre) {
  constexpr std::array covers{Hue::earth, Hue::earth, Hue::cliff, Hue::wood, Hue::leaf, Hue::slate};
  Random& random = plot.random;
  const auto foot = static_cast<float>(metre);
  const auto at = [&](float along, float y, float out) {
    const glm::vec2 point = plot.border(side, along) + glm::vec2(side.x, side.y) * out;
    return glm::vec3(point.x, foot + y, point.y);
  };
  // Its front and its top, between two corners.
  const auto block = [&](glm::vec2 low, glm::vec2 high, float out, Colour colour, bool has_top) {
    plot.facet(
        {at(low.x, low.y, out), at(high.x, low.y, out), at(high.x, high.y, out), at(low.x, high.y, out)},
        shaded(colour, 0.88F), colour);
    if (has_top)
      plot.facet(
          {at(low.x, high.y, out), at(high.x, high.y, out), at(high.x, high.y, 0), at(low.x, high.y, 0)},
          colour, colour);
  };
  plot.material = Material::wood;

  block({0, 0}, {1, 1}, 0, shaded(blend(plot.hue(Hue::earth), plot.hue(Hue::slate), 0.7F), 0.8F), false);
  const auto past_corner = [&](Cell way) { return is_bare(plot, way, 2 * metre) ? 0.11F : 0; };
  block({-past_corner({-side.y, side.x}), -0.04F}, {1 + past_corner({side.y, -side.x}), 0.1F}, 0.11F,
        blend(plot.hue(Hue::cliff), plot.hue(Hue::sand), 0.8F), true);
  plot.material = Material::cloth;
  for (float left = 0.02F; left < 0.92F;) {
    const float right = std::min(left + random.between(0.12F, 0.24F), 0.99F);
    const float top = random.between(0.58F, 0.84F);
    const float out = random.between(0.04F, 0.09F);
    const Colour cover = blend(plot.hue(covers[random.below(covers.size())]),
                               blend(plot.hue(Hue::earth), plot.hue(Hue::cliff), 0.5F), 0.55F);
    if (!random.chance(0.08F)) {
      block({left, 0.08F}, {right - 0.015F, top}, out, cover, true);
      if (random.chance(0.4F))
        block({left, top - 0.2F}, {right - 0.015F, top - 0.15F}, out + 0.005F,
              blend(cover, plot.hue(Hue::metal), 0.5F), false);
    }
    left = right;
  }
}

// Courses cross one another, as a mason lays them.
void blocks(Plot& plot, int course) {
  Random& random = plot.random;
  const float middle = foot_of(course) + course_height / 2;
  const float turn = wrap(course + plot.cell.x + plot.cell.y, 2) == 0 ? 0 : 90;
  const float joint = random.between(0.38F, 0.62F);
  for (const auto& [from, to] : {std::pair(0.0F, joint), {joint, 1.0F}}) {
    const Colour colour = blend(plot.hue(Hue::stone), plot.hue(Hue::cliff),
                                random.chance(0.18F) ? 0.4F : random.between(0, 0.14F));
    const glm::mat4 where =
        placed(middle_of(plot.cell, middle), {0, turn, 0}) * placed({(from + to) / 2 - 0.5F, 0, 0});
    Shaper(plot.mesh, where, {colour, 0.07F, 0.008F})
        .box({to - from + 0.01F, course_height, 1.01F + random.around(0.03F)}, 0.045F);
  }
}

}  // namespace

void add_cliffs(Plot plot) {
  const int built = 2 * built_from(plot.terrain, plot.cell);
  for (int course = 2 * plot.patch.height - 1; course >= built; --course) blocks(plot, course);
  for (int course = built - 1; course >= sea_course && plot.place.panels.empty(); --course) {
    for (const Cell side : four_sides) {
      if (!is_bare(plot, side, course)) continue;
      if (plot.place.cliffs == Cliffs::strata) rock_face(plot, side, course);
      if (plot.place.cliffs == Cliffs::quay) quay_face(plot, side, course);
      if (plot.place.cliffs == Cliffs::books && wrap(course, 2) == 0) shelf(plot, side, course / 2);
    }
  }
}

}  // namespace rephrased
