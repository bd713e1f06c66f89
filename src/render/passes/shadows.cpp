// Depth as the sun sees it.
#include <glm/gtc/matrix_transform.hpp>

#include "render/pass.hpp"

namespace rephrased {
namespace {

class ShadowPass final : public Pass {
public:
  explicit ShadowPass(const PassSetting& setting)
      : quality_(setting.quality),
        side_(std::array{768, 2048, 4096}[index_of(quality_)]),
        map_(setting.gl, {side_, side_}, {Target::Colours::none, Target::Depths::compared}),
        plain_(setting.gl, "outline.vert", "outline.frag"),
        coated_(setting.gl, "outline.vert", "outline_coated.frag") {}

  void draw(Drawing& drawing) override {
    const Frame& frame = drawing.frame;
    const auto [centre, reach] = region_of(frame);
    Conditions& conditions = drawing.conditions;
    conditions.shadow_texel = 2 * reach / static_cast<float>(side_);
    conditions.shadow_taps = std::array{1, 8, 16}[index_of(quality_)];
    conditions.cloud_shadows = quality_ == Quality::high ? 0.3F : 0;
    // It moves by whole texels, so that the edges of shadows keep still when it does.
    const glm::mat4 look = glm::lookAt(glm::vec3(), -frame.to_sun, {0, 1, 0});
    const glm::vec3 at = glm::round(glm::vec3(look * glm::vec4(centre, 1)) / conditions.shadow_texel) *
                         conditions.shadow_texel;
    conditions.to_shadow = glm::ortho(at.x - reach, at.x + reach, at.y - reach, at.y + reach,
                                      -at.z - 2 * reach, -at.z + 2 * reach) *
                           look;

    map_.clear({});
    drawing.look(Role::scenery, conditions.to_shadow);
    drawing.set(Depth::written);
    for (const Batches* casters : {&frame.ground, &frame.level.solids, &frame.hero})
      drawing.geometry.draw(*casters, {&plain_, &plain_, &coated_});
    if (quality_ != Quality::low) drawing.geometry.draw(frame.foliage, {&plain_, &plain_, &coated_});
    map_.read_as(Sampler::shadows);
  }

private:
  Quality quality_;
  int side_;
  Target map_;
  Program plain_;
  Program coated_;
};

}  // namespace

std::unique_ptr<Pass> make_shadows_pass(const PassSetting& setting) {
  return std::make_unique<ShadowPass>(setting);
}

}  // namespace rephrased
