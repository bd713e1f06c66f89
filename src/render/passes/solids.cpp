// Solids, lit at each pixel.
#include "render/solids.hpp"

namespace rephrased {
namespace {

class SolidPass final : public Pass {
public:
  explicit SolidPass(const PassSetting& setting)
      : solids_(setting.gl),
        plain_(setting.gl, "solid.vert", "solid.frag"),
        coated_(setting.gl, "solid.vert", "solid_coated.frag") {}

  void draw(Drawing& drawing) override {
    const MeshPrograms programs{&plain_, &plain_, &coated_};
    solids_.draw(drawing, programs);
    drawing.look(Role::scenery);
    drawing.geometry.draw(drawing.frame.grass, programs);
    drawing.scene.copy_to(*drawing.depths);
    drawing.depths->read_as(Sampler::depth);
  }

private:
  Solids solids_;
  Program plain_;
  Program coated_;
};

}  // namespace

std::unique_ptr<Pass> make_solids_pass(const PassSetting& setting) {
  return std::make_unique<SolidPass>(setting);
}

}  // namespace rephrased
