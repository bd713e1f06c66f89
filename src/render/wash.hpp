// A pass whose shader makes a soft layer at half size, to lay over the scene.
#pragma once

#include "render/blur.hpp"

namespace rephrased {

class WashPass final : public Pass {
public:
  WashPass(const PassSetting& setting, std::string_view fragment_file, float spread)
      : half_(setting.gl, divided(setting.size, 2)),
        wash_(setting.gl, "screen.vert", fragment_file),
        copy_(setting.gl, "screen.vert", "copy.frag"),
        spread_(spread) {}

  void draw(Drawing& drawing) override {
    drawing.look(Role::scenery);
    half_.target.draw_on();
    wash_.use();
    drawing.cover();
    half_.blur(drawing, spread_, Sampler::picture);
    copy_.use();
    drawing.blend_over_scene();
  }

private:
  BlurredTarget half_;
  Program wash_;
  Program copy_;
  float spread_;
};

}  // namespace rephrased
