// The level from above, blurred: the colour that its ground throws on walls, and how high things stand round
// each point.
#include <glm/gtc/matrix_transform.hpp>

#include "render/blur.hpp"

namespace rephrased {
namespace {

class BouncePass final : public Pass {
public:
  explicit BouncePass(const PassSetting& setting)
      : map_(setting.gl, {side, side}, Target::Depths::unread),
        program_(setting.gl, "from_above.vert", "colour.frag") {}

  void draw(Drawing& drawing) override {
    const Frame& frame = drawing.frame;
    const auto [centre, reach] = region_of(frame);
    const float texel = 2 * reach / side;
    const glm::vec2 low = glm::round((glm::vec2(centre.x, centre.z) - reach) / texel) * texel;
    drawing.conditions.bounce_place = {low, glm::vec2(2 * reach)};
    const glm::mat4 downward({1, 0, 0, 0}, {0, 0, 1, 0}, {0, 1, 0, 0}, {0, 0, 0, 1});

    const glm::vec4 sea = drawing.conditions.hues[index_of(Hue::shoal)];
    map_.target.clear({glm::vec3(sea) * 0.7F, frame.surround.level});
    drawing.look(Role::scenery, glm::ortho(low.x, low.x + 2 * reach, low.y, low.y + 2 * reach, -40.0F,
                                           -frame.surround.level) *
                                    downward);
    drawing.set(Depth::written, true);
    for (const Batches* solids : {&frame.ground, &frame.level.solids})
      drawing.geometry.draw(*solids, all_with(program_));
    constexpr float metres_of_blur = 0.14F;
    for (int twice = 0; twice < 2; ++twice) map_.blur(drawing, metres_of_blur / texel, Sampler::bounce);
  }

private:
  static constexpr int side = 320;

  BlurredTarget map_;
  Program program_;
};

}  // namespace

std::unique_ptr<Pass> make_bounce_pass(const PassSetting& setting) {
  return std::make_unique<BouncePass>(setting);
}

}  // namespace rephrased
