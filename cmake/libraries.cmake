# Every outside library, declared once. Each is taken from FETCHCONTENT_SOURCE_DIR_<NAME> if that is set,
# else from the system, else from its makers at a pinned version.
include(FetchContent)

set(SDL_SHARED OFF CACHE BOOL "")
set(SDL_STATIC ON CACHE BOOL "")
FetchContent_Declare(SDL3 GIT_REPOSITORY https://github.com/libsdl-org/SDL.git GIT_TAG release-3.2.10
                     SYSTEM FIND_PACKAGE_ARGS 3.2 CONFIG)
FetchContent_MakeAvailable(SDL3)

function(header_library name target folder repository tag)
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag}
                       SOURCE_SUBDIR none FIND_PACKAGE_ARGS CONFIG)
  FetchContent_MakeAvailable(${name})
  if(NOT TARGET ${target})
    string(TOLOWER ${name} lower)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE "${${lower}_SOURCE_DIR}/${folder}")
  endif()
endfunction()

header_library(glm glm::glm . g-truc/glm 0.9.9.8)
header_library(tomlplusplus tomlplusplus::tomlplusplus include marzer/tomlplusplus v3.3.0)
header_library(nlohmann_json nlohmann_json::nlohmann_json include nlohmann/json v3.11.2)
header_library(CLI11 CLI11::CLI11 include CLIUtils/CLI11 v2.1.2)

header_library(magic_enum magic_enum::magic_enum include Neargye/magic_enum v0.9.7)

# These have no build of their own that suits, so they get targets of ours.
FetchContent_Declare(miniaudio GIT_REPOSITORY https://github.com/mackron/miniaudio.git GIT_TAG 0.11.22
                     SOURCE_SUBDIR none)
FetchContent_Declare(stb GIT_REPOSITORY https://github.com/nothings/stb.git
                     GIT_TAG 5c205738c191bcb0abc65c4febfa9bd25ff35234 SOURCE_SUBDIR none)
FetchContent_Declare(lua GIT_REPOSITORY https://github.com/lua/lua.git GIT_TAG v5.4.7 SOURCE_SUBDIR none)
FetchContent_Declare(imgui GIT_REPOSITORY https://github.com/ocornut/imgui.git GIT_TAG v1.90.1 SOURCE_SUBDIR none)
FetchContent_Declare(tinygltf GIT_REPOSITORY https://github.com/syoyo/tinygltf.git GIT_TAG v2.7.0
                     SOURCE_SUBDIR none)
FetchContent_Declare(fmt GIT_REPOSITORY https://github.com/fmtlib/fmt.git GIT_TAG 10.1.1 SOURCE_SUBDIR none)
FetchContent_MakeAvailable(miniaudio stb lua imgui tinygltf fmt)

add_library(fmt STATIC "${fmt_SOURCE_DIR}/src/format.cc")
target_include_directories(fmt SYSTEM PUBLIC "${fmt_SOURCE_DIR}/include")

# Only the core and two libraries, so that no way to files or the system is even linked. As C++, its errors
# are exceptions, which unwind our frames.
file(GLOB_RECURSE lua_header "${lua_SOURCE_DIR}/lua.h")
cmake_path(GET lua_header PARENT_PATH lua_folder)
set(lua_sources api auxlib baselib code ctype debug do dump func gc lex mathlib mem object opcodes parser state
                string table tm undump vm zio)
list(TRANSFORM lua_sources REPLACE ".+" "${lua_folder}/l\\0.c")
set_source_files_properties(${lua_sources} PROPERTIES LANGUAGE CXX)
add_library(lua STATIC ${lua_sources})
target_include_directories(lua SYSTEM PUBLIC "${lua_folder}")

find_package(Threads REQUIRED)
# miniaudio decodes Vorbis only if it has seen stb_vorbis first.
file(CONFIGURE OUTPUT miniaudio_with_vorbis.c CONTENT [[
#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.c>
#include <miniaudio.c>
#undef STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.c>
]])
add_library(miniaudio STATIC "${CMAKE_BINARY_DIR}/miniaudio_with_vorbis.c")
target_include_directories(miniaudio SYSTEM PUBLIC "${miniaudio_SOURCE_DIR}" PRIVATE "${stb_SOURCE_DIR}")
target_compile_definitions(miniaudio PUBLIC MA_NO_DEVICE_IO MA_NO_RESOURCE_MANAGER MA_NO_FLAC MA_NO_MP3)
target_link_libraries(miniaudio PUBLIC Threads::Threads)

file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#include <stb_image.h>
]])
add_library(stb STATIC "${CMAKE_BINARY_DIR}/stb.c")
target_include_directories(stb SYSTEM PUBLIC "${stb_SOURCE_DIR}")

set(imgui_sources imgui imgui_draw imgui_tables imgui_widgets backends/imgui_impl_opengl3 misc/cpp/imgui_stdlib)
list(TRANSFORM imgui_sources REPLACE ".+" "${imgui_SOURCE_DIR}/\\0.cpp")
add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC "${imgui_SOURCE_DIR}" "${imgui_SOURCE_DIR}/backends"
                                               "${imgui_SOURCE_DIR}/misc/cpp" PRIVATE "${stb_SOURCE_DIR}")
target_link_libraries(imgui PRIVATE ${CMAKE_DL_LIBS})

# It gets no way to files but ours, and leaves pictures to us.
file(CONFIGURE OUTPUT tinygltf.cpp CONTENT [[
#include <fstream>
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
]])
add_library(tinygltf STATIC "${CMAKE_BINARY_DIR}/tinygltf.cpp")
target_include_directories(tinygltf SYSTEM PUBLIC "${tinygltf_SOURCE_DIR}")
target_compile_definitions(tinygltf PUBLIC TINYGLTF_NO_FS TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
target_link_libraries(tinygltf PRIVATE nlohmann_json::nlohmann_json)

if(REPHRASED_TESTS)
  FetchContent_Declare(googletest GIT_REPOSITORY https://github.com/google/googletest.git GIT_TAG release-1.12.1
                       SYSTEM FIND_PACKAGE_ARGS NAMES GTest)
  FetchContent_Declare(rapidcheck GIT_REPOSITORY https://github.com/emil-e/rapidcheck.git
                       GIT_TAG ff6af6fc683159deb51c543b065eba14dfcf329b SYSTEM FIND_PACKAGE_ARGS CONFIG)
  FetchContent_MakeAvailable(googletest rapidcheck)
endif()
