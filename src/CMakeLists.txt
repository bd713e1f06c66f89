# One target a folder. USES is the whole rule of what a folder may include: those folders, and what they use.
# tests/architecture_test.cpp holds every include to it.
function(folder name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC .)
  target_link_libraries(${name} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE} warnings)
  # Headers take most of the compiler's time, so several files are compiled as one.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
endfunction()

folder(base PUBLIC fmt magic_enum::magic_enum)
folder(jobs USES base PRIVATE Threads::Threads)
folder(language USES base)
folder(glyph USES language)
folder(input USES base)
folder(world USES language)
folder(scripting USES world PRIVATE lua)
folder(frame USES language  PUBLIC glm::glm)
folder(mesh USES frame PRIVATE tinygltf stb)
folder(content USES glyph input scripting mesh jobs PRIVATE tomlplusplus::tomlplusplus)
folder(solver USES world)
folder(saves USES world input PRIVATE nlohmann_json::nlohmann_json)
folder(game USES content solver saves)
folder(bot USES game)
folder(scene USES game)
folder(ui USES game PRIVATE stb SDL3::SDL3)
folder(render USES frame PRIVATE SDL3::Headers stb)
folder(audio USES frame PRIVATE miniaudio)
folder(platform USES input PRIVATE SDL3::SDL3)
folder(tools USES bot PRIVATE nlohmann_json::nlohmann_json)
folder(editor USES tools scene platform PRIVATE imgui SDL3::SDL3)
folder(player USES editor ui render audio)
folder(bench USES player)
folder(cli USES bench PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

target_compile_definitions(jobs PRIVATE REPHRASED_THREADS=$<BOOL:${REPHRASED_THREADS}>)

# The search lives in these small functions, which are inlined only within one translation unit.
set_target_properties(world solver PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
foreach(target world solver)
  target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O3>)
endforeach()

add_executable(rephrased WIN32 cli/main.cpp)
target_link_libraries(rephrased PRIVATE cli SDL3::SDL3 warnings)
if(WIN32)
  enable_language(RC)
  configure_file(../packaging/rephrased.rc.in rephrased.rc @ONLY)
  target_sources(rephrased PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/rephrased.rc")
elseif(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES -fsanitize)
  # So that the package needs only the system's C library.
  target_link_options(rephrased PRIVATE -static-libstdc++ -static-libgcc)
endif()

# Shaders are files to edit, and strings in the program.
file(GLOB shaders CONFIGURE_DEPENDS render/shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
foreach(shader IN LISTS shaders)
  cmake_path(GET shader FILENAME name)
  file(READ ${shader} source)
  string(APPEND shader_table "{\"${name}\", R\"glsl(${source})glsl\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/shader_sources.hpp @ONLY CONTENT [[
#pragma once
#include <string_view>
#include <utility>
inline constexpr std::pair<std::string_view, std::string_view> shader_sources[] = {
@shader_table@};
]])
target_include_directories(render SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
