#include "mesh/ground_mesh.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/integers.hpp"

namespace rephrased {
namespace {

constexpr float course = 0.5F;  // Two strata, or two rows of blocks, to the metre, so heights can be counted.
constexpr int sea_course = -3;

class GroundShaper {
public:
  GroundShaper(Mesh& mesh, const Terrain& terrain, const Palette& palette, Cell cell)
      : mesh_(mesh),
        terrain_(terrain),
        palette_(palette),
        cell_(cell),
        patch_(terrain[cell]),
        dice_(cell.x, cell.y) {}

  void dress() {
    const bool has_face = lowest_neighbour() < patch_.height;
    const int built_from = patch_.cover == Cover::masonry ? 2 * foundation() : 2 * patch_.height;
    for (int level = std::max(2 * lowest_neighbour(), sea_course); level < built_from; ++level)
      stratum(level);
    if (patch_.cover == Cover::masonry) {
      for (int level = built_from; level < 2 * patch_.height; ++level) blocks(level);
      return;
    }
    top();
    if (has_face) lip();
    if (patch_.cover == Cover::paving) flagstones();
  }

  void sketch() {
    const auto bottom = static_cast<float>(lowest_neighbour());
    const float tall = height() - bottom;
    tile({0, 0}, {1, 1}, false);
    if (tall > 0)
      Shaper(mesh_, placed(middle_of(cell_, bottom + tall / 2 - 0.01F)), {palette_[Hue::cliff]})
          .box({1, tall, 1}, 0);
  }

private:
  float height() const { return static_cast<float>(patch_.height); }

  // Corners count too, or light would leak between the bevels of an inner corner.
  int lowest_neighbour() const {
    int lowest = patch_.height;
    for (int i = 0; i < 9; ++i)
      lowest = std::min(lowest, terrain_[cell_ + Cell{i % 3 - 1, i / 3 - 1}].height);
    return lowest;
  }

  // A wall stands on the lowest land round it.
  int foundation() const {
    int lowest = patch_.height - 1;
    for (int i = 0; i < 9; ++i) {
      const Patch other = terrain_[cell_ + Cell{i % 3 - 1, i / 3 - 1}];
      if (other.cover != Cover::none) lowest = std::min(lowest, other.height);
    }
    return lowest;
  }

  Colour turf() const {
    if (patch_.cover == Cover::bed) return shaded(palette_[Hue::sand], 0.86F);
    return palette_[patch_.cover == Cover::sand ? Hue::sand : Hue::grass];
  }

  // Darker in the crease at the foot of anything higher.
  float openness(glm::vec2 at) const {
    float open = 1;
    for (int i = 0; i < 9; ++i) {
      const Cell other = cell_ + Cell{i % 3 - 1, i / 3 - 1};
      if (terrain_[other].height <= patch_.height) continue;
      const glm::vec2 corner(other.x, other.y);
      open = std::min(
          open,
          0.74F + 0.26F * std::min(glm::distance(at, glm::clamp(at, corner, corner + 1.0F)) / 0.5F, 1.0F));
    }
    return open;
  }

  void tile(glm::vec2 low, glm::vec2 high, bool creased) {
    const float checker = (cell_.x + cell_.y) % 2 == 0 ? 1.025F : 0.975F;
    for (const glm::vec2 corner : {low, {low.x, high.y}, high, low, high, {high.x, low.y}}) {
      const glm::vec2 at = glm::vec2(cell_.x, cell_.y) + corner;
      const float meadow =
          std::sin(at.x * 0.9F + 2 * std::sin(at.y * 0.7F)) * std::sin(at.y * 1.1F + at.x * 0.3F);
      const Colour sunlit = blend(turf(), palette_[Hue::sand], 0.12F + 0.12F * meadow);
      mesh_.push_back(
          {{at.x, height(), at.y}, {0, 1, 0}, shaded(sunlit, checker * (creased ? openness(at) : 1))});
    }
  }

  void top() {
    for (const float y : {0.0F, 0.5F}) {
      for (const float x : {0.0F, 0.5F}) tile({x, y}, {x + 0.5F, y + 0.5F}, true);
    }
  }

  // The turf rolls over each open edge, and hangs down in tongues.
  void lip() {
    constexpr float side_length = 1.18F;
    for (const Cell side : four_sides) {
      if (terrain_[cell_ + side].height >= patch_.height) continue;
      for (int tongue = 0; tongue < 3 && patch_.cover != Cover::bed; ++tongue) {
        const float drop = dice_.between(0.16F, patch_.cover == Cover::sand ? 0.22F : 0.36F);
        const float width = dice_.between(0.2F, 0.4F);
        const glm::vec3 along = outward({side.y, -side.x}) * dice_.around(0.5F - width / 2);
        const glm::vec3 at = middle_of(cell_, height() - 0.06F - drop / 2) +
                             outward(side) * dice_.between(0.49F, 0.505F) + along;
        Shaper(mesh_, placed(at, {0, side.x == 0 ? 0 : 90, 0}), {shaded(turf(), 0.9F), 0.14F})
            .box({width, drop, 0.15F}, 0.055F);
      }
    }
    Shaper(mesh_, placed(middle_of(cell_, height() - 0.104F)), {turf(), 0.16F})
        .box({side_length, 0.2F, side_length}, 0.08F);
  }

  void stratum(int level) {
    constexpr std::array<float, 6> bands{0.15F, 0.6F, 0.0F, 0.85F, 0.3F, 1.0F};
    const float middle = (static_cast<float>(level) + 0.5F) * course;
    const float flare = level < 0 ? static_cast<float>(-level) * 0.07F : 0;
    Colour colour = blend(palette_[Hue::earth], palette_[Hue::cliff], bands[wrap(level, bands.size())]);
    colour = shaded(colour, dice_.between(0.96F, 1.04F) - flare * 0.6F);
    const glm::vec3 size{1.06F + flare + dice_.around(0.04F), course + 0.09F,
                         1.06F + flare + dice_.around(0.04F)};
    const glm::vec3 turn{0, dice_.around(2.5F), 0};
    Shaper(mesh_, placed(middle_of(cell_, middle - 0.08F), turn), {colour, 0.1F, 0.018F}).box(size, 0.07F);
  }

  // Courses cross one another, as a mason lays them.
  void blocks(int level) {
    const float middle = (static_cast<float>(level) + 0.5F) * course;
    const float turn = (level + cell_.x + cell_.y) % 2 == 0 ? 0 : 90;
    const float joint = dice_.between(0.38F, 0.62F);
    for (const auto& [from, to] : {std::pair(0.0F, joint), {joint, 1.0F}}) {
      const Colour colour = blend(palette_[Hue::stone], palette_[Hue::cliff],
                                  dice_.chance(0.18F) ? 0.4F : dice_.between(0, 0.14F));
      const glm::mat4 where =
          placed(middle_of(cell_, middle), {0, turn, 0}) * placed({(from + to) / 2 - 0.5F, 0, 0});
      Shaper(mesh_, where, {colour, 0.07F, 0.008F})
          .box({to - from + 0.01F, course, 1.01F + dice_.around(0.03F)}, 0.045F);
    }
  }

  void flagstones() {
    const float cut_x = dice_.between(0.38F, 0.62F);
    for (const auto& [left, right] : {std::pair(0.0F, cut_x), {cut_x, 1.0F}}) {
      const float cut_y = dice_.between(0.35F, 0.65F);
      for (const auto& [back, front] : {std::pair(0.0F, cut_y), {cut_y, 1.0F}}) {
        const glm::vec3 at = middle_of(cell_, height() - 0.012F) +
                             glm::vec3((left + right - 1) / 2, 0, (back + front - 1) / 2);
        const Colour colour = blend(palette_[Hue::stone], palette_[Hue::cliff], dice_.between(0.05F, 0.3F));
        const float gap = dice_.between(0.04F, 0.09F);
        Shaper(mesh_, placed(at, {0, dice_.around(4), 0}),
               {shaded(colour, 0.95F * openness({at.x, at.z})), 0.2F})
            .box({right - left - gap, 0.08F, front - back - gap}, 0.03F);
      }
    }
  }

  Mesh& mesh_;
  const Terrain& terrain_;
  const Palette& palette_;
  Cell cell_;
  Patch patch_;
  Dice dice_;
};

}  // namespace

void add_ground(Mesh& mesh, const Terrain& terrain, const Palette& palette) {
  for (const Cell cell : terrain.land()) {
    GroundShaper shaper(mesh, terrain, palette, cell);
    if (terrain.patches.size() > most_dressed_cells) {
      shaper.sketch();
    } else {
      shaper.dress();
    }
  }
}

}  // namespace rephrased
