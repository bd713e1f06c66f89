#include "render/shader_text.hpp"

#include <algorithm>
#include <set>
#include <shader_sources.hpp>

#include "base/text.hpp"

namespace rephrased {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): no file is entered twice.
void add_shader_file(std::string_view file, std::set<std::string_view>& added, std::string& text) {
  constexpr std::string_view directive = "#include \"";
  if (!added.insert(file).second) return;
  const auto* source = std::ranges::find(shader_sources, file, [](const auto& entry) { return entry.first; });
  for (const std::string_view line : split(source->second, '\n')) {
    if (line.starts_with(directive)) {
      add_shader_file(line.substr(directive.size(), line.rfind('"') - directive.size()), added, text);
    } else {
      text.append(line).push_back('\n');
    }
  }
}

}  // namespace

std::string shader_text(std::string_view file, Dialect dialect) {
  std::string text =
      dialect == Dialect::desktop
          ? "#version 330 core\n"
          : "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\n"
            "precision highp sampler2DShadow;\n";
  std::set<std::string_view> added;
  for (const std::string_view each : {std::string_view("basics.glsl"), file})
    add_shader_file(each, added, text);
  return text;
}

std::vector<std::string_view> shader_files() {
  std::vector<std::string_view> files;
  for (const auto& [file, text] : shader_sources) {
    if (!file.ends_with(".glsl")) files.push_back(file);
  }
  return files;
}

}  // namespace rephrased
