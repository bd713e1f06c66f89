// From light to the screen's colours, with the place's grade.
#include "render/pass.hpp"

namespace rephrased {
namespace {

class GradePass final : public Pass {
public:
  explicit GradePass(const PassSetting& setting) : program_(setting.gl, "screen.vert", "grade.frag") {}

  void draw(Drawing& drawing) override {
    drawing.look(Role::scenery);
    drawing.read_colours();
    drawing.draw_on_screen();
    program_.use();
    drawing.cover();
  }

private:
  Program program_;
};

}  // namespace

std::unique_ptr<Pass> make_grade_pass(const PassSetting& setting) {
  return std::make_unique<GradePass>(setting);
}

}  // namespace rephrased
