#include "render/backdrop.hpp"

#include <algorithm>
#include <cmath>

namespace rephrased {

namespace {

// Springs never quite arrive, so a view within a small part of a pixel counts as the same.
bool looks_the_same(const Backdrop::Key& a, const Backdrop::Key& b) {
  float drift = 0;
  for (int column = 0; column < 4; ++column)
    drift += glm::length(a.to_clip[column] - b.to_clip[column]) * (column < 3 ? 15.0F : 1);
  return drift < 0.02F && std::abs(a.vividness - b.vividness) < 0.004F && !a.has_wave && !b.has_wave &&
         a.shadow_edition == b.shadow_edition && std::ranges::equal(a.batches, b.batches, is_same_batch);
}

}  // namespace

bool is_same_batch(const Batches::Batch& a, const Batches::Batch& b) {
  return a.mesh == b.mesh &&
         std::ranges::equal(a.instances, b.instances, [](const Instance& x, const Instance& y) {
           return x.transform == y.transform && x.tint == y.tint && x.glow == y.glow && x.frost == y.frost &&
                  x.marks == y.marks;
         });
}

void Backdrop::paint(const Gl& gl, const Key& key, const Target& target, const std::function<void()>& draw) {
  const auto draw_on = [&](const Target& on) {
    gl.BindFramebuffer(GL_FRAMEBUFFER, on.framebuffer());
    gl.Clear(GL_DEPTH_BUFFER_BIT);
    draw();
  };
  const bool is_changing = !looks_the_same(key, std::exchange(last_key_, key));
  if (!looks_the_same(key, kept_key_)) {
    if (is_changing) return draw_on(target);
    kept_key_ = key;
    draw_on(kept_);
  }
  kept_.copy_to(gl, target.framebuffer(), GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

}  // namespace rephrased
