#include "render/renderer.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "render/noise.hpp"
#include "render/pipeline.hpp"

namespace rephrased {
namespace {

// A larger 3D picture is stretched under text of full size.
constexpr std::array<float, 3> most_pixels{720 * 450, 1920 * 1200, 2560 * 1600};

Pixels scene_size(Pixels screen, float most) {
  const float scale =
      std::min(std::sqrt(most / static_cast<float>(screen.width) / static_cast<float>(screen.height)), 1.0F);
  const auto scaled = [scale](int side) {
    return std::max(static_cast<int>(std::lround(static_cast<float>(side) * scale)), 1);
  };
  return {scaled(screen.width), scaled(screen.height)};
}

}  // namespace

struct Renderer::State {
  State(GlLoader load, Quality wanted)
      : gl(load),
        quality(wanted),
        reset_status(reinterpret_cast<GLenum (*)()>(load("glGetGraphicsResetStatusARB"))) {
    const Conditions blank{};
    gl.BindBuffer(GL_UNIFORM_BUFFER, conditions.name());
    gl.BufferData(GL_UNIFORM_BUFFER, sizeof blank, &blank, GL_STREAM_DRAW);
    gl.BindBufferBase(GL_UNIFORM_BUFFER, 0, conditions.name());
    gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }

  void make_pipeline(Pixels screen) {
    constexpr float smallest_share = 1.0F / 64;
    while (!pipeline || pipeline->size() != scene_size(screen, most_pixels[index_of(quality)] * share)) {
      pipeline.reset();
      try {
        const PassKinds kinds = passes_of(quality);
        pipeline.emplace(PassSetting{gl, quality, scene_size(screen, most_pixels[index_of(quality)] * share)},
                         kinds ^ (kinds & left_out));
      } catch (const GraphicsError&) {
        if (share < smallest_share) throw;
        if (quality == Quality::low) share /= 2;
        quality = quality == Quality::high ? Quality::medium : Quality::low;
      }
    }
  }

  // In runs of letters and of shapes, so that no panel pays for reading the atlas.
  void draw_canvas(std::span<const InkVertex> rest, Vec2 canvas) {
    const auto is_letter = [](const InkVertex& vertex) {
      return vertex.kind == static_cast<float>(Ink::Kind::letter);
    };
    const Conditions flat{.to_clip = glm::ortho(0.0F, canvas.x, 0.0F, canvas.y)};
    gl.BufferData(GL_UNIFORM_BUFFER, sizeof flat, &flat, GL_STREAM_DRAW);
    for (const GLenum test : {GL_DEPTH_TEST, GL_CULL_FACE}) gl.Disable(test);
    gl.Enable(GL_BLEND);
    while (!rest.empty()) {
      const bool are_letters = is_letter(rest.front());
      const auto count =
          static_cast<std::size_t>(std::ranges::find(rest, !are_letters, is_letter) - rest.begin());
      (are_letters ? letters : ink).use();
      geometry.draw(rest.first(count));
      rest = rest.subspan(count);
    }
  }

  void draw(const Frame& frame, Pixels size, GLuint screen) {
    geometry.begin_frame();
    if (frame.surround.shore) make_pipeline(size);
    gl.BindFramebuffer(GL_FRAMEBUFFER, screen);
    if (!frame.surround.shore || !left_out.empty()) {
      const glm::vec4 haze = to_floats(frame.palette[Hue::haze]);
      gl.ClearBufferfv(GL_COLOR, 0, &haze.r);
    }
    geometry.show(noise, Sampler::noise);
    if (frame.surround.shore) pipeline->draw(gl, frame, geometry, screen, size);
    gl.BindFramebuffer(GL_FRAMEBUFFER, screen);
    gl.Viewport(0, 0, size.width, size.height);
    geometry.show(frame.atlas, Sampler::atlas);
    draw_canvas(frame.canvas, canvas_size(size));
  }

  const Gl gl;
  Quality quality;
  GLenum (*reset_status)();  // Null where the driver cannot tell.
  float share = 1;           // Of the pixels that the quality allows.
  PassKinds left_out;
  Geometry geometry{gl};
  GlObject conditions{gl.GenBuffers, gl.DeleteBuffers};
  SharedImage noise = std::make_shared<const Image>(make_noise());
  Program ink{gl, "ink.vert", "ink.frag"};
  Program letters{gl, "ink.vert", "letters.frag"};
  Program copy{gl, "screen.vert", "copy.frag"};
  std::optional<Pipeline> pipeline;
  std::optional<Target> floor;
};

Renderer::Renderer(GlLoader load, Quality quality) : state_(std::make_unique<State>(load, quality)) {}
Renderer::~Renderer() = default;

Quality Renderer::quality() const {
  return state_->quality;
}

void Renderer::set_quality(Quality quality) {
  if (std::exchange(state_->quality, quality) != quality) state_->pipeline.reset();
}

bool Renderer::is_software() const {
  const std::string_view name = reinterpret_cast<const char*>(state_->gl.GetString(GL_RENDERER));
  return std::ranges::any_of(
      std::array{"llvmpipe", "softpipe", "Basic Render", "SwiftShader"},
      [name](std::string_view part) { return name.find(part) != std::string_view::npos; });
}

bool Renderer::is_lost() const {
  return state_->reset_status != nullptr && state_->reset_status() != GL_NO_ERROR;
}

void Renderer::leave_out(PassKinds kinds) {
  state_->left_out = kinds;
  state_->pipeline.reset();
}

Tally Renderer::tally() const {
  return state_->geometry.tally();
}

void Renderer::wait_until_drawn() const {
  state_->gl.Finish();
}

void Renderer::draw_to_window(const Frame& frame, Pixels size) {
  state_->draw(frame, size, 0);
}

void Renderer::draw_floor(Pixels size) {
  State& state = *state_;
  if (!state.floor || state.floor->size() != size)
    state.floor.emplace(state.gl, size, Target::Format{Target::Colours::bytes});
  state.floor->read_as(Sampler::picture);
  state.gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
  state.gl.Viewport(0, 0, size.width, size.height);
  for (const GLenum test : {GL_DEPTH_TEST, GL_BLEND}) state.gl.Disable(test);
  state.copy.use();
  state.geometry.draw_unbuffered(3);
}

Image Renderer::draw_to_image(const Frame& frame, Pixels size) {
  const Target sheet(state_->gl, size, {Target::Colours::bytes});
  state_->draw(frame, size, sheet.framebuffer());
  const std::ptrdiff_t row = std::ptrdiff_t{4} * size.width;
  std::vector<std::uint8_t> upward(static_cast<std::size_t>(row * size.height));
  state_->gl.ReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, upward.data());
  Image image{.size = size, .channels = 4};
  for (auto end = upward.end(); end != upward.begin(); end -= row)
    image.values.insert(image.values.end(), end - row, end);
  for (std::size_t i = 3; i < image.values.size(); i += 4) image.values[i] = 255;
  return image;
}

std::string to_png(const Image& image) {
  std::string png;
  const auto append = [](void* out, void* bytes, int count) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
  };
  stbi_write_png_to_func(append, &png, image.size.width, image.size.height, image.channels,
                         image.values.data(), 0);
  return png;
}

}  // namespace rephrased
