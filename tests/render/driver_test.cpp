// What the renderer asks of a driver, and what it does when that fails.
#include <regex>

#include "player/display.hpp"
#include "render/gl.hpp"
#include "render/shader_text.hpp"
#include "scene/scene.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

using namespace std::chrono_literals;

// The real driver, but for these.
int most_samples_in_a_buffer = std::numeric_limits<int>::max();
bool is_context_reset = false;

void scarce_storage(GLenum target, GLsizei samples_a_pixel, GLenum format, GLsizei width, GLsizei height) {
  const bool fits = std::max(samples_a_pixel, 1) * width * height <= most_samples_in_a_buffer;
  reinterpret_cast<decltype(&scarce_storage)>(find_gl_function("glRenderbufferStorageMultisample"))(
      target, samples_a_pixel, format, fits ? width : -1, height);
}

GLenum reset_status() {
  return std::exchange(is_context_reset, false) ? GL_GUILTY_CONTEXT_RESET_ARB : GL_NO_ERROR;
}

GlFunction faulty_driver(const char* name) {
  if (std::string_view(name) == "glRenderbufferStorageMultisample")
    return reinterpret_cast<GlFunction>(scarce_storage);
  return std::string_view(name) == "glGetGraphicsResetStatusARB" ? reinterpret_cast<GlFunction>(reset_status)
                                                                 : find_gl_function(name);
}

Frame frame_with_rocks(int rocks) {
  std::string list;
  for (int i = 0; i < rocks; ++i)
    list += fmt::format("{{noun = 'ROCK', at = [{}, {}]}}, ", 1 + i % 5, 1 + i / 5 % 3);
  const TestGame s(meadow, fmt::format("thing = [{}]", list));
  Scene scene(s.game.view());
  scene.observe(s.game.view());
  return scene.compose(s.game.view(), {320, 200}, 1);
}

TEST(Driver, WithNoRoomForATargetTheQualityFallsAndThenThePictureShrinks) {
  const Window window(Window::Kind::unseen, 64, 64);
  const Frame frame = frame_with_rocks(1);
  for (const int room : {320 * 200, 200 * 125}) {
    most_samples_in_a_buffer = room;
    Renderer renderer(faulty_driver, Quality::high);
    const Image image = renderer.draw_to_image(frame, {320, 200});
    EXPECT_EQ(renderer.quality(), Quality::low);
    EXPECT_GT(std::set(image.values.begin(), image.values.end()).size(), 150);
  }
  most_samples_in_a_buffer = std::numeric_limits<int>::max();
}

TEST(Driver, ALostContextIsMadeAnewAndDrawsAsBefore) {
  Display display({160, 100}, Quality::low, {}, Window::Kind::unseen, faulty_driver);
  const Frame frame = frame_with_rocks(1);
  const auto shown = [&] {
    std::vector<std::uint8_t> pixels(std::size_t{160} * 100 * 4);
    display.show(
        [&frame](Pixels) { return Frame(frame); },
        [&] { Gl(find_gl_function).ReadPixels(0, 0, 160, 100, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data()); });
    return pixels;
  };
  const std::vector<std::uint8_t> before = shown();
  int losses = 0;
  for (const bool is_reset : {false, true, false}) {
    is_context_reset = is_reset;
    display.restore_if_lost([&losses] { ++losses; });
  }
  EXPECT_EQ(losses, 1);
  EXPECT_TRUE(shown() == before);
  EXPECT_GT(std::set(before.begin(), before.end()).size(), 100);
}

TEST(Driver, DrawCallsDoNotGrowWithTheCountOfThingsAndRaiseNoError) {
  const Window window(Window::Kind::unseen, 64, 64);
  for (const Quality quality : {Quality::low, Quality::high}) {
    Renderer renderer(find_gl_function, quality);
    renderer.draw_to_image(frame_with_rocks(8), {80, 50});
    const int few = renderer.tally().calls;
    renderer.draw_to_image(frame_with_rocks(15), {80, 50});
    EXPECT_EQ(renderer.tally().calls, few);
    EXPECT_EQ(Gl(find_gl_function).GetError(), GL_NO_ERROR);
  }
}

TEST(Shaders, EachAlsoCompilesAsGlslEs) {
  const Window window(Window::Kind::unseen, 64, 64);
  const Gl gl(find_gl_function);
  for (const std::string_view file : shader_files()) {
    const std::string source = shader_text(file, Dialect::embedded);
    const char* text = source.c_str();
    const GLuint shader = gl.CreateShader(file.ends_with(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER);
    gl.ShaderSource(shader, 1, &text, nullptr);
    gl.CompileShader(shader);
    std::array<char, 1000> log{};
    gl.GetShaderInfoLog(shader, log.size(), nullptr, log.data());
    EXPECT_STREQ(log.data(), "") << file;
  }
}

TEST(Shaders, NoSmoothstepHasItsEdgesReversed) {
  const std::regex call(R"(smoothstep\((-?[0-9.]+), (-?[0-9.]+),)");
  int calls = 0;
  for (const std::string_view file : shader_files()) {
    const std::string text = shader_text(file, Dialect::desktop);
    for (std::sregex_iterator each(text.begin(), text.end(), call); each != std::sregex_iterator();
         ++each, ++calls)
      EXPECT_LT(std::stof((*each)[1]), std::stof((*each)[2])) << file;
  }
  EXPECT_GT(calls, 20);
}

TEST(AutomaticQuality, StepsDownWhileFramesAreLateButNotForAStallOrASlowDisplay) {
  const auto after = [](std::array<QualityGovernor::Duration, 3> cost, QualityGovernor::Duration due) {
    QualityGovernor governor(Quality::high);
    for (int frame = 0; frame < 600; ++frame)
      governor.note_frame(frame % 50 < 2 ? 900ms : std::max(cost[index_of(governor.quality())], due), due);
    return governor.quality();
  };
  EXPECT_EQ(after({2ms, 6ms, 14ms}, 7ms), Quality::high);
  EXPECT_EQ(after({2ms, 11ms, 30ms}, 17ms), Quality::medium);
  EXPECT_EQ(after({2ms, 11ms, 30ms}, 33ms), Quality::high);
  EXPECT_EQ(after({30ms, 500ms, 800ms}, 17ms), Quality::low);
}

}  // namespace
}  // namespace rephrased
