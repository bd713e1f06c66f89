// The files of shaders/, made ready to compile.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rephrased {

enum class Dialect : std::uint8_t { desktop, embedded };  // GLSL 3.30, and GLSL ES 3.00.

// It begins with basics.glsl. Each file that is included comes once.
std::string shader_text(std::string_view file, Dialect dialect);

// Those that end in .vert or .frag.
std::vector<std::string_view> shader_files();

}  // namespace rephrased
