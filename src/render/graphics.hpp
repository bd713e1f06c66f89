// What the renderer asks of the system, and how it says that it cannot draw.
#pragma once

#include <cstdint>
#include <stdexcept>

#include "base/enums.hpp"

namespace rephrased {

// Finds an OpenGL function of the current context by name.
using GlFunction = void (*)();
using GlLoader = GlFunction (*)(const char*);

// Each is a choice of passes, and a limit to the size of the 3D picture.
enum class Quality : std::uint8_t { low, medium, high };

// In the order that they are drawn.
enum class PassKind : std::uint8_t {
  shadows,
  bounce,
  reflection,
  contours,
  plain_solids,
  solids,
  occlusion,
  plain_water,
  water,
  shafts,
  focus,
  glows,
  bloom,
  smoothing,
  grade,
};
using PassKinds = EnumSet<PassKind>;

PassKinds passes_of(Quality quality);

struct Tally {
  int calls = 0;
  int triangles = 0;
};

struct GraphicsError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace rephrased
