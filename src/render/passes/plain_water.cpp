// The sea or the cloud, and then pools, all flat.
#include "render/pass.hpp"

namespace rephrased {
namespace {

class PlainWaterPass final : public Pass {
public:
  explicit PlainWaterPass(const PassSetting& setting)
      : sea_(setting.gl, "plain_surround.vert", "plain_sea.frag"),
        cloud_(setting.gl, "plain_surround.vert", "plain_cloud.frag"),
        pool_(setting.gl, "plain_pool.vert", "plain_pool.frag") {}

  void draw(Drawing& drawing) override {
    drawing.look(Role::scenery);
    (drawing.frame.surround.kind == Surround::Kind::sea ? sea_ : cloud_).use();
    drawing.set(Depth::written, true);
    drawing.geometry.draw_unbuffered(sheet_vertices);
    drawing.set(Depth::tested);
    drawing.geometry.draw(drawing.frame.water, all_with(pool_));
  }

private:
  Program sea_;
  Program cloud_;
  Program pool_;
};

}  // namespace

std::unique_ptr<Pass> make_plain_water_pass(const PassSetting& setting) {
  return std::make_unique<PlainWaterPass>(setting);
}

}  // namespace rephrased
