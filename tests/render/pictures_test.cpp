// Reference pictures.
#include <stb_image.h>

#include <cstdlib>

#include "platform/window.hpp"
#include "render/renderer.hpp"
#include "scene/scene.hpp"
#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

constexpr Pixels postcard{384, 240};
// Of the pixels. Another version of the rasteriser may move an edge here and there.
constexpr double tolerated_share = 0.004;

struct Sample {
  const char* name;
  const char* place;
  const char* steps;
};
constexpr std::array samples{Sample{"asleep", "shore", "wait 3"},
                             Sample{"ice", "city", "say FREEZE WATER; wait 9"},
                             Sample{"fire", "archive", "say BURN TREE; wait 0.2"}};

Frame frame_of(const Sample& sample) {
  TestGame s(".2331~~12 12211~~11 11111~~11 .1111~~1.",
             fmt::format("place = '{}'\nstart = [2, 2]\ngoal = [8, 0]\nvoice = ['FREEZE', 'BURN']\nrune = "
                         "[{{word = 'OPEN', at = [1, 3]}}]\n"
                         "thing = [{{noun = 'TREE', at = [7, 1]}}, {{noun = 'METAL', at = [4, 3]}}, {{noun = "
                         "'ROCK', at = [5, 1], height = 0}},"
                         "{{noun = 'LIGHT', at = [0, 2], facing = 'east', statuses = ['lit']}}]",
                         sample.place));
  Scene scene(s.game.view());
  s.after_tick = [&] { scene.observe(s.game.view()); };
  s.play("option plain_names 1").play(sample.steps);
  return scene.compose(s.game.view(), postcard, 1);
}

Path reference_of(const Sample& sample, Quality quality) {
  return project_folder() / "tests" / "render" / "references" /
         fmt::format("{}-{}.png", sample.name, enum_name(quality));
}

double share_unlike(const Image& image, const Path& reference) {
  Faults faults;
  const std::string png = read_file(reference, faults).value();
  Pixels size;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()),
                            &size.width, &size.height, nullptr, 4),
      stbi_image_free);
  if (size != image.size) return 1;
  int unlike = 0;
  for (std::size_t i = 0; i < image.values.size(); i += 4) {
    const auto differs = [&](std::size_t channel) {
      return std::abs(image.values[i + channel] - pixels.get()[i + channel]) > 5;
    };
    unlike += differs(0) || differs(1) || differs(2) ? 1 : 0;
  }
  return static_cast<double>(unlike) / size.width / size.height;
}

class Pictures : public testing::TestWithParam<Quality> {
protected:
  Window window_{Window::Kind::unseen, 64, 64};
  Renderer renderer_{find_gl_function, GetParam()};
};

// Each follows another scene, so this also shows that nothing is kept from frame to frame.
TEST_P(Pictures, AreLikeTheirReferences) {
  for (const Sample& sample : {samples[0], samples[1], samples[2], samples[0]}) {
    const Image image = renderer_.draw_to_image(frame_of(sample), postcard);
    if (std::getenv("REPHRASED_REPIN") != nullptr)
      write_file(reference_of(sample, GetParam()), to_png(image));
    EXPECT_LT(share_unlike(image, reference_of(sample, GetParam())), tolerated_share)
        << sample.name << ": if the look was meant to change, run scripts/repin.";
  }
}

TEST_P(Pictures, AreUnlikeThemWithAnyPassLeftOut) {
  for (const PassKind kind : magic_enum::enum_values<PassKind>()) {
    if (!passes_of(GetParam()).has(kind) ||
        (GetParam() == Quality::high && passes_of(Quality::medium).has(kind)))
      continue;
    renderer_.leave_out({kind});
    const Sample& sample = kind == PassKind::bloom || kind == PassKind::focus ? samples[2] : samples[0];
    EXPECT_GT(
        share_unlike(renderer_.draw_to_image(frame_of(sample), postcard), reference_of(sample, GetParam())),
        2 * tolerated_share)
        << enum_name(kind);
  }
}

INSTANTIATE_TEST_SUITE_P(Renderer, Pictures, testing::ValuesIn(magic_enum::enum_values<Quality>()),
                         [](const auto& each) { return std::string(enum_name(each.param)); });

}  // namespace
}  // namespace rephrased
