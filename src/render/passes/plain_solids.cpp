// Solids, lit at their corners.
#include "render/solids.hpp"

namespace rephrased {
namespace {

class PlainSolidPass final : public Pass {
public:
  explicit PlainSolidPass(const PassSetting& setting)
      : solids_(setting.gl),
        broad_(setting.gl, "plain_solid.vert", "plain_solid.frag"),
        small_(setting.gl, "plain_small.vert", "colour.frag"),
        coated_(setting.gl, "plain_solid.vert", "plain_solid_coated.frag") {}

  void draw(Drawing& drawing) override { solids_.draw(drawing, {&broad_, &small_, &coated_}); }

private:
  Solids solids_;
  Program broad_;
  Program small_;
  Program coated_;
};

}  // namespace

std::unique_ptr<Pass> make_plain_solids_pass(const PassSetting& setting) {
  return std::make_unique<PlainSolidPass>(setting);
}

}  // namespace rephrased
