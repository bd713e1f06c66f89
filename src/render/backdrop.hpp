// The colour and depth of the cliffs and ruins, kept for as long as nothing would change them.
#pragma once

#include <functional>

#include "frame/frame.hpp"
#include "render/surfaces.hpp"

namespace rephrased {

bool is_same_batch(const Batches::Batch& a, const Batches::Batch& b);

class Backdrop {
public:
  // All that they depend on.
  struct Key {
    glm::mat4 to_clip{0};
    float vividness = 0;
    bool has_wave = false;
    int shadow_edition = 0;
    std::vector<Batches::Batch> batches;
  };

  Backdrop() = default;
  Backdrop(const Gl& gl, Pixels size, int samples) : kept_(gl, size, samples) {}

  // Fills `target`, which must be like its own, and leaves it bound. It calls `draw` if it has to.
  void paint(const Gl& gl, const Key& key, const Target& target, const std::function<void()>& draw);

private:
  Target kept_;
  Key kept_key_;
  Key last_key_;
};

}  // namespace rephrased
