#include "mesh/overgrowth.hpp"

#include <algorithm>

namespace rephrased {

namespace {

class Planter : Plot {
public:
  Planter(const Plot& plot, const ModelKit& models) : Plot(plot), models_(models) {
    material = Material::leaf;
  }

  void tend() {
    if (patch.cover == Cover::masonry) {
      for (int i = random.below(3); i > 0 && grows(1); --i) moss();
    } else if (!patch.bare) {
      strew();
    }
    for (const Cell side : four_sides) tend_side(side);
  }

private:
  bool grows(float chance) { return random.chance(chance * place.greenery); }
  glm::vec3 ground() const { return middle_of(cell, height()); }
  glm::vec3 somewhere() { return ground() + glm::vec3{random.around(0.42F), 0, random.around(0.42F)}; }
  Colour green() { return blend(hue(Hue::leaf), hue(Hue::grass), random.between(0.1F, 0.8F)); }
  const Model& one_of(const std::vector<std::string>& names) {
    return models_[names[random.below(static_cast<int>(names.size()))]];
  }

  void strew() {
    if (patch.cover == Cover::grass) {
      for (int i = random.below(3); i > 0; --i) tuft(somewhere());
      if (random.chance(0.5F)) flowers(somewhere());
    }
    const bool is_stony = patch.cover == Cover::sand || patch.cover == Cover::bed;
    for (int i = is_stony ? random.below(3) : 0; i > 0; --i) pebble(somewhere());
    if (!place.ground.empty() && random.chance(0.1F)) {
      const Model& model = one_of(place.ground);
      const glm::vec3 at = glm::mix(ground(), somewhere(), 0.8F);
      append(mesh, model, placed(at + glm::vec3(0, 0.015F, 0), {0, random.around(180), 0}));
    }
  }

  void tend_side(Cell side) {
    const int drop = patch.height - std::max(terrain[cell + side].height, -1);
    // Grass grows longest at the foot of a wall.
    if (drop < 0 && patch.cover != Cover::bed && grows(patch.cover == Cover::grass ? 1 : 0.5F))
      tuft(ground() + outward(side) * 0.3F + outward({side.y, side.x}) * random.around(0.4F));
    if (drop < 2 || patch.height == 0) return;
    const bool is_built = patch.cover == Cover::masonry;
    const float proud = is_built                ? 0.52F
                        : !place.panels.empty() ? 0.6F
                                                : std::array{0.66F, 0.56F, 0.6F}[index_of(place.cliffs)];
    const auto turn = static_cast<float>(side.x * 90 + (side.y < 0 ? 180 : 0));
    const Cover before_it = terrain[cell + side].cover;
    if (is_built && before_it != Cover::none && before_it != Cover::bed && !place.rooms.empty() &&
        random.chance(0.55F)) {
      // In turn, so that no two alike stand side by side.
      append(mesh, models_[place.rooms[(cell.x + cell.y + terrain.width) % place.rooms.size()]],
             placed(ground() + outward(side) * proud - glm::vec3(0, drop, 0), {0, turn, 0}));
    } else if (grows(is_built ? 0.4F : 0.2F)) {
      ivy(side, drop, proud);
    } else if (!place.walls.empty() && random.chance(place.cliffs == Cliffs::quay ? 0.55F : 0.2F)) {
      append(
          mesh, one_of(place.walls),
          placed(ground() + outward(side) * proud - glm::vec3(0, is_built ? 0.1F : 0.18F, 0), {0, turn, 0}));
    } else if (patch.cover == Cover::grass && place.cliffs == Cliffs::strata && grows(0.5F)) {
      roots(side, drop, proud);
    }
  }

  // From under the turf. They lie on the rock, and their ends hang free.
  void roots(Cell side, int drop, float proud) {
    const glm::vec3 across = outward({side.y, -side.x});
    const float start = random.around(0.25F);
    for (int root = 0; root < 3; ++root) {
      const float length =
          random.between(0.25F, root == 0 ? 0.6F : 0.35F) * static_cast<float>(std::min(drop, 3));
      std::array<glm::vec4, 5> path{};
      float aside = start + random.around(0.08F);
      for (std::size_t i = 0; i < path.size(); ++i, aside += random.around(0.11F)) {
        const float part = static_cast<float>(i) / (path.size() - 1);
        path[i] = {outward(side) * (i == 0 ? 0.5F : proud + random.between(0, 0.05F)) + across * aside -
                       glm::vec3(0, 0.16F + length * part, 0),
                   (root == 0 ? 0.05F : 0.032F) * (1 - part * part)};
      }
      Shaper(mesh, placed(ground()),
             {.colour = shaded(blend(hue(Hue::wood), hue(Hue::slate), 0.35F), 0.85F),
              .material = Material::wood})
          .sweep(path, 3);
    }
  }

  void tuft(glm::vec3 at) {
    const Colour colour = green();
    const float tall = random.between(0.15F, 0.28F);
    for (int blade = 0; blade < 4; ++blade) {
      const glm::mat4 where =
          placed(at, {0, static_cast<float>(blade) * 90 + random.around(35), 0}) * placed({0, 0, 0.025F});
      Shaper(mesh, where,
             {.colour = shaded(colour, 1.12F), .shade = 0.25F, .sway = 0.04F, .material = Material::turf})
          .blade(0.095F, {0, tall * random.between(0.7F, 1.2F), random.between(0.04F, 0.13F)});
    }
  }

  // They come up behind the wave.
  void flowers(glm::vec3 at) {
    const std::size_t first = mesh.size();
    const Colour petals = std::array{hue(Hue::bloom), rgb(0xfffaf0), hue(Hue::verb)}[random.below(3)];
    for (int i = 2 + random.below(2); i > 0; --i) {
      const glm::vec3 foot = glm::mix(at, somewhere(), 0.45F);
      const float tall = random.between(0.1F, 0.2F);
      Shaper(mesh, placed(foot, {0, -45, 0}), {.colour = hue(Hue::leaf), .sway = 0.015F})
          .blade(0.035F, {0, tall, 0});
      const glm::mat4 head =
          placed(foot + glm::vec3(0, tall - 0.02F, 0), {random.around(20), random.around(90), 0});
      Shaper(mesh, head, {.colour = petals, .shade = 0, .glow = 0.25F, .sway = 0.02F})
          .lathe(std::array{glm::vec2(0.075F, 0), glm::vec2(0, 0.02F)}, 5);
    }
    for (std::size_t i = first; i < mesh.size(); ++i) mesh[i].sprout = 0.26F;
  }

  void pebble(glm::vec3 at) {
    const float size = random.between(0.05F, 0.1F);
    const Colour colour = blend(hue(Hue::stone), hue(Hue::cliff), random.unit());
    Shaper(mesh, placed(at, {0, random.around(90), 0}, {1.3F, 1, 1}), {colour})
        .lathe(std::array{glm::vec2(size, 0), glm::vec2(0, size * 0.7F)}, 5);
  }

  void moss() {
    const glm::vec3 at = glm::mix(ground(), somewhere(), 0.6F);
    const float size = random.between(0.16F, 0.28F);
    Shaper(mesh, placed(at, {0, random.around(90), 0}, {1, 1, 0.8F}), {hue(Hue::grass), 0.15F, 0.015F})
        .lathe(std::array{glm::vec2(size, 0), glm::vec2(0, 0.06F)}, 7);
    tuft(at);
  }

  void ivy(Cell side, int drop, float proud) {
    constexpr float spacing = 0.14F;
    const glm::vec3 across = outward({side.y, -side.x});
    const float root = random.around(0.25F);
    for (const float strand : {-0.17F, 0.0F, 0.17F}) {
      const float length =
          random.between(0.25F, strand == 0 ? 0.7F : 0.45F) * static_cast<float>(std::min(drop, 3));
      for (int leaf = 0; leaf < static_cast<int>(length / spacing); ++leaf) {
        const float down = 0.08F + static_cast<float>(leaf) * spacing;
        const float size = 0.14F - 0.06F * down / length;
        const glm::vec3 at = ground() + outward(side) * (proud + random.between(0.02F, 0.06F)) +
                             across * (root + strand + random.around(0.05F));
        const glm::vec3 wide = across * size + outward(side) * random.around(0.04F);
        const auto lowered = [&](float by) { return at - glm::vec3(0, down + by * size, 0); };
        const Colour colour = green();
        facet({lowered(1.3F) + outward(side) * 0.06F, lowered(-0.2F) + wide, lowered(-0.9F),
               lowered(-0.2F) - wide},
              colour, shaded(colour, 0.9F));
      }
    }
  }

  const ModelKit& models_;
};

}  // namespace

void add_overgrowth(const Plot& plot, const ModelKit& models) {
  Planter(plot, models).tend();
}

}  // namespace rephrased
