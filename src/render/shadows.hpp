// The sun's shadows. What has not moved since the last frame is drawn once, and copied from then on.
#pragma once

#include "frame/frame.hpp"
#include "render/geometry.hpp"
#include "render/surfaces.hpp"

namespace rephrased {

class Shadows {
public:
  Shadows(const Gl& gl, int side) : gl_(&gl), still_(gl, side), all_(gl, side) {}

  glm::mat4 sun_view(const Frame& frame) const;

  // With a program in use that looks through `sun_view`.
  void cast(const Frame& frame, Geometry& geometry);

  // Shaders read all the shadows, or only those of what is still. The edition changes when those do.
  void show(bool only_still) const { (only_still ? still_ : all_).bind_for_reading(*gl_); }
  int edition() const { return edition_; }

private:
  struct Caster {
    SharedMesh mesh;
    std::vector<glm::mat4> places;
    friend bool operator==(const Caster&, const Caster&) = default;
  };

  const Gl* gl_;
  ShadowMap still_;
  ShadowMap all_;
  int edition_ = 0;

  std::vector<Caster> last_;
  std::vector<Caster> kept_;  // In `still_`.
  glm::mat4 kept_view_{0};
};

}  // namespace rephrased
