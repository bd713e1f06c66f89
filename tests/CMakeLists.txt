# Two programs: all that runs with no window, and what needs a display of its own.
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC REPHRASED_ROOT="${CMAKE_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC cli GTest::gmock rapidcheck warnings)

file(GLOB_RECURSE windowless CONFIGURE_DEPENDS *_test.cpp)
list(FILTER windowless EXCLUDE REGEX "/window/")
file(GLOB windowed CONFIGURE_DEPENDS window/*.cpp)

add_executable(game_tests ${windowless})
add_executable(window_tests ${windowed})
target_link_libraries(game_tests PRIVATE test_support nlohmann_json::nlohmann_json SDL3::SDL3 stb ebur128)
target_link_libraries(window_tests PRIVATE test_support SDL3::SDL3 imgui)

# The time goes into the game's code, so optimising the tests' own would only slow the build.
foreach(target test_support game_tests window_tests)
  target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0 -Wno-dangling-else>)
endforeach()

# Headers take most of the compiler's time, so each folder is compiled as one file.
set_target_properties(test_support game_tests window_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS support windowless windowed)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()

set_source_files_properties(support/main.cpp PROPERTIES UNITY_GROUP main) # The fuzzer brings its own.

gtest_discover_tests(game_tests DISCOVERY_MODE PRE_TEST)

# Each test gets a fresh X server, so no held key or layout outlives it.
set_property(TARGET window_tests PROPERTY CROSSCOMPILING_EMULATOR
             xvfb-run --auto-servernum "--server-args=-screen 0 1280x800x24 -noreset")
gtest_discover_tests(window_tests DISCOVERY_MODE PRE_TEST PROPERTIES RUN_SERIAL TRUE)

# ./test installs the protocol's client.
add_test(NAME Mcp.TheOfficialClientUsesEachTool COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/mcp/client_test.cjs")
set_tests_properties(Mcp.TheOfficialClientUsesEachTool PROPERTIES ENVIRONMENT
                     "REPHRASED=$<TARGET_FILE:rephrased>;NODE_PATH=${CMAKE_SOURCE_DIR}/build/mcp/node_modules")

if(REPHRASED_FUZZ)
  add_executable(fuzzer fuzz/fuzzer.cpp)
  target_link_libraries(fuzzer PRIVATE test_support)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

if(CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
  foreach(target game_tests window_tests rephrased)
    target_sources(${target} PRIVATE sanitizers/keep_loaded.cpp)
  endforeach()
endif()
