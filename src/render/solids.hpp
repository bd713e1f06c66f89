// What the two passes for solids share.
#pragma once

#include "render/pass.hpp"

namespace rephrased {

class Solids {
public:
  explicit Solids(const Gl& gl)
      : outline_(gl, "outline.vert", "outline.frag"), phantom_(gl, "phantom.vert", "phantom.frag") {}

  // Draws all that is opaque in the level; and through it, Sol and whatever the ground hides.
  void draw(const Drawing& drawing, MeshPrograms programs) const;

private:
  Program outline_;
  Program phantom_;
};

}  // namespace rephrased
