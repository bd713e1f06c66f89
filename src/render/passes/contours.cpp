// A dark edge round all that is part of the puzzle, so that it stands out on any ground.
#include <glm/gtc/matrix_transform.hpp>

#include "render/pass.hpp"
#include "render/program.hpp"

namespace rephrased {
namespace {

class ContourPass final : public Pass {
public:
  explicit ContourPass(const PassSetting& setting)
      : size_(setting.size.width, setting.size.height),
        plain_(setting.gl, "contour.vert", "colour.frag"),
        coated_(setting.gl, "contour.vert", "contour_coated.frag") {}

  // Each is drawn a little further off and a little aside, three ways. Its solid then covers all but the
  // edge.
  void draw(Drawing& drawing) override {
    const Frame& frame = drawing.frame;
    const glm::mat4 further =
        glm::translate(frame.view.to_clip, glm::normalize(frame.view.focus - frame.view.eye) * 0.08F);
    const glm::vec2 width = 2 * std::max(size_.y / 680, 1.0F) / size_;
    drawing.scene.draw_on();
    drawing.set(Depth::written);
    for (const glm::vec2 way : {glm::vec2(0, 1), {0.87F, -0.5F}, {-0.87F, -0.5F}}) {
      drawing.look(Role::thing, glm::translate(glm::mat4(1), glm::vec3(way * width, 0)) * further);
      for (const Batches* solids : {&frame.level.solids, &frame.hero})
        drawing.geometry.draw(*solids, {&plain_, &plain_, &coated_});
    }
  }

private:
  glm::vec2 size_;
  Program plain_;
  Program coated_;
};

}  // namespace

std::unique_ptr<Pass> make_contours_pass(const PassSetting& setting) {
  return std::make_unique<ContourPass>(setting);
}

}  // namespace rephrased
