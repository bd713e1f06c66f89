// What the renderer asks of the system, and how it says that it cannot draw.
#pragma once

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace rephrased {

// Finds an OpenGL function of the current context by name.
using GlFunction = void (*)();
using GlLoader = GlFunction (*)(const char*);

// Low has a smaller 3D picture, no multisampling, and harder shadows.
enum class Quality : std::uint8_t { low, high };
inline constexpr std::array<std::string_view, 2> quality_names{"low", "high"};

struct Tally {
  int calls = 0;
  int triangles = 0;
};

struct GraphicsError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace rephrased
