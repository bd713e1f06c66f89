cmake_minimum_required(VERSION 3.25)
file(READ src/base/version.hpp version_header)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_header}")
project(Rephrased VERSION ${version} LANGUAGES C CXX)

option(REPHRASED_TESTS "Build the tests" OFF)
option(REPHRASED_FUZZ "Build the fuzzer too, which needs clang" OFF)
option(REPHRASED_THREADS "Run slow jobs on threads, and not at once" ON)
option(REPHRASED_STRICT "Make warnings errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")

include(cmake/libraries.cmake)

add_library(warnings INTERFACE)
if(MSVC)
  target_compile_options(warnings INTERFACE /W3 /utf-8)
  target_compile_definitions(warnings INTERFACE NOMINMAX)
else()
  target_compile_options(warnings INTERFACE -Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                                            $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>
                                            $<$<BOOL:${REPHRASED_STRICT}>:-Werror>)
endif()

add_subdirectory(src)
include(cmake/install.cmake)

# The game looks for its content beside itself. A link lets an edit show without a build.
file(CREATE_LINK "${CMAKE_SOURCE_DIR}/content" "${CMAKE_BINARY_DIR}/content" SYMBOLIC)

if(REPHRASED_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
