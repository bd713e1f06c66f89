// The passes of one quality, with the targets that they share, for one size of picture.
#pragma once

#include <optional>

#include "render/pass.hpp"

namespace rephrased {

class Pipeline {
public:
  // Throws GraphicsError if the card has no room for it.
  Pipeline(const PassSetting& setting, PassKinds kinds);

  Pixels size() const { return scene_.size(); }

  void draw(const Gl& gl, const Frame& frame, Geometry& geometry, GLuint screen, Pixels screen_size) const;

private:
  Target scene_;
  std::optional<Target> colours_;
  std::optional<Target> depths_;
  // What a shader reads where the pass that would have made it is left out.
  Target blank_;
  Target no_shadows_;
  std::vector<std::unique_ptr<Pass>> passes_;
};

}  // namespace rephrased
