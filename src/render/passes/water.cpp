// The sea or the cloud, and then pools. Each shows what has been drawn beneath it.
#include "render/pass.hpp"

namespace rephrased {
namespace {

class WaterPass final : public Pass {
public:
  explicit WaterPass(const PassSetting& setting)
      : sea_(setting.gl, "surround.vert", "sea.frag"),
        cloud_(setting.gl, "surround.vert", "cloud.frag"),
        pool_(setting.gl, "pool.vert", "pool.frag") {}

  void draw(Drawing& drawing) override {
    const bool is_sea = drawing.frame.surround.kind == Surround::Kind::sea;
    drawing.look(Role::scenery);
    drawing.read_colours();
    drawing.scene.draw_on();
    (is_sea ? sea_ : cloud_).use();
    drawing.set(Depth::written, true);
    drawing.gl.set(GL_BLEND, !is_sea);
    drawing.geometry.draw_unbuffered(sheet_vertices);
    if (drawing.frame.water.all().empty()) return;

    drawing.read_colours();
    drawing.scene.draw_on();
    drawing.set(Depth::tested);
    drawing.geometry.draw(drawing.frame.water, all_with(pool_));
  }

private:
  Program sea_;
  Program cloud_;
  Program pool_;
};

}  // namespace

std::unique_ptr<Pass> make_water_pass(const PassSetting& setting) {
  return std::make_unique<WaterPass>(setting);
}

}  // namespace rephrased
