#include "render/renderer.hpp"

#include <stb_image_write.h>

#include <glm/gtc/matrix_transform.hpp>

#include "render/geometry.hpp"
#include "render/surfaces.hpp"

namespace rephrased {
namespace {

// The block of the same name in common.glsl.
struct Conditions {
  glm::mat4 to_clip;
  glm::mat4 to_shadow;
  glm::vec3 eye;
  float seconds;
  glm::vec3 focus;
  float softness;
  glm::vec3 to_sun;
  float exposure;
  glm::vec4 wave;
  glm::vec4 crest;
  glm::vec4 shore_place;
  glm::vec4 vividness;
  std::array<glm::vec4, 7> hues;  // From Hue::sun to Hue::ice.
};

glm::vec4 to_floats(Colour colour) {
  return glm::vec4(colour.r, colour.g, colour.b, colour.a) / 255.0F;
}

// It moves by whole texels, so that the edges of shadows keep still as the camera drifts.
glm::mat4 sun_view(const Frame& frame, int side) {
  const glm::mat4 look = glm::lookAt(glm::vec3(), -frame.to_sun, {0, 1, 0});
  const float reach = frame.shadowed.radius;
  const float texel = 2 * reach / static_cast<float>(side);
  const glm::vec3 at = glm::round(glm::vec3(look * glm::vec4(frame.shadowed.centre, 1)) / texel) * texel;
  return glm::ortho(at.x - reach, at.x + reach, at.y - reach, at.y + reach, -at.z - 2 * reach,
                    -at.z + 2 * reach) *
         look;
}

Inking sea_sheet(const Frame& frame) {
  constexpr float reach = 120;
  Inking sheet;
  const Sketch flat(sheet, {frame.view.focus.x, frame.sea.level, frame.view.focus.z}, {1, 0, 0}, {0, 0, -1});
  flat.dot({}, reach, {});
  return sheet;
}

Quality suited_quality(const Gl& gl) {
  const std::string_view name = reinterpret_cast<const char*>(gl.GetString(GL_RENDERER));
  return name.starts_with("llvmpipe") ? Quality::low : Quality::high;
}

}  // namespace

class Renderer::Passes {
public:
  Passes(GlLoader load, std::optional<Quality> quality)
      : gl(load), is_high_((quality ? *quality : suited_quality(gl)) == Quality::high) {
    noise_.show(make_noise());
    gl.BindBufferBase(GL_UNIFORM_BUFFER, 0, conditions_buffer_.name());
    gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }

  void draw(const Frame& frame, Pixels size) {
    if (size != picture.size()) {
      picture = Target(gl, size, 0);
      if (is_high_) multisampled_ = Target(gl, size, 4);
    }
    geometry_.forget_unused();
    shore_.show(frame.sea.shore);
    atlas_.show(frame.atlas);
    describe(frame);

    cast_shadows(frame);
    aim_at((is_high_ ? multisampled_ : picture).framebuffer(), size);
    draw_level(frame);
    draw_front(frame);
    if (is_high_) copy(multisampled_, picture.framebuffer());

    gl.BindFramebuffer(GL_FRAMEBUFFER, picture.framebuffer());
    const Vec2 canvas = canvas_size(size);
    look(glm::ortho(0.0F, canvas.x, 0.0F, canvas.y), 0);
    use(ink_, Depth::ignored);
    geometry_.draw(frame.canvas);
  }

  void copy(const Target& from, GLuint to) const {
    const auto [width, height] = from.size();
    gl.BindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer());
    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    gl.BlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }

  const Gl gl;
  Target picture;

private:
  enum class Depth : std::uint8_t { written, tested, hidden_only, ignored };

  void describe(const Frame& frame) {
    const Vividness& vivid = frame.vividness;
    conditions_ = {.to_shadow = sun_view(frame, shadows_.side()),
                   .eye = frame.view.eye,
                   .seconds = frame.seconds,
                   .focus = frame.view.focus,
                   .softness = is_high_ ? 1.1F / static_cast<float>(shadows_.side()) : 0,
                   .to_sun = frame.to_sun,
                   .wave = {vivid.wave.centre, vivid.wave.radius},
                   .crest = to_floats(vivid.crest),
                   .shore_place = {frame.sea.shore_low, frame.sea.shore_size},
                   .vividness = {vivid.inside, vivid.outside, 0, 0}};
    for (std::size_t i = 0; i < conditions_.hues.size(); ++i)
      conditions_.hues[i] = to_floats(frame.palette.colours[i]);
  }

  // `exposure`: 1 for what the level's weather touches, 0.5 for what only takes its shadows, else 0.
  void look(const glm::mat4& to_clip, float exposure) {
    conditions_.to_clip = to_clip;
    conditions_.exposure = exposure;
    gl.BufferData(GL_UNIFORM_BUFFER, sizeof conditions_, &conditions_, GL_STREAM_DRAW);
  }

  void use(GLuint program, Depth depth) const {
    gl.UseProgram(program);
    gl.set(GL_DEPTH_TEST, depth != Depth::ignored);
    gl.set(GL_BLEND, depth != Depth::written);
    gl.set(GL_CULL_FACE, program != ink_);
    gl.DepthMask(depth == Depth::written ? GL_TRUE : GL_FALSE);
    gl.DepthFunc(depth == Depth::hidden_only ? GL_GREATER : GL_LESS);
  }

  void clear_depth() const {
    gl.DepthMask(GL_TRUE);
    gl.Clear(GL_DEPTH_BUFFER_BIT);
  }

  void aim_at(GLuint framebuffer, Pixels size) const {
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl.Viewport(0, 0, size.width, size.height);
    clear_depth();
  }

  void cast_shadows(const Frame& frame) {
    aim_at(shadows_.framebuffer(), {shadows_.side(), shadows_.side()});
    look(conditions_.to_shadow, 0);
    use(silhouette_, Depth::written);
    geometry_.draw(frame.level.solids);
    geometry_.draw(frame.hero);
  }

  void draw_level(const Frame& frame) {
    const View& view = frame.view;
    const glm::vec4 haze = to_floats(frame.palette[Hue::haze]);
    gl.ClearColor(haze.r, haze.g, haze.b, 1);
    gl.Clear(GL_COLOR_BUFFER_BIT);
    look(view.to_clip, 1);
    use(solid_, Depth::written);
    geometry_.draw(frame.level.solids);
    use(sea_, Depth::written);
    geometry_.draw(sea_sheet(frame));

    // Drawn a little nearer, so that the grass at his feet does not count as hiding him.
    look(glm::translate(view.to_clip, glm::normalize(view.eye - view.focus) * 0.45F), 0);
    use(silhouette_, Depth::hidden_only);
    geometry_.draw(frame.hero);
    look(view.to_clip, 0.5F);
    use(solid_, Depth::written);
    geometry_.draw(frame.hero);

    look(view.to_clip, 1);
    use(water_, Depth::tested);
    geometry_.draw(frame.water);
    use(phantom_, Depth::tested);
    geometry_.draw(frame.phantoms);
    use(ink_, Depth::tested);
    geometry_.draw(frame.level.glows);
  }

  void draw_front(const Frame& frame) {
    use(ink_, Depth::ignored);
    geometry_.draw(frame.overlay);
    if (frame.front.solids.all().empty() && frame.front.glows.empty()) return;
    clear_depth();
    look(frame.view.to_clip, 0);
    use(solid_, Depth::written);
    geometry_.draw(frame.front.solids);
    use(ink_, Depth::tested);
    geometry_.draw(frame.front.glows);
  }

  bool is_high_;
  GLuint solid_ = link_program(gl, "mesh.vert", "solid.frag");
  GLuint silhouette_ = link_program(gl, "mesh.vert", "silhouette.frag");
  GLuint phantom_ = link_program(gl, "mesh.vert", "phantom.frag");
  GLuint water_ = link_program(gl, "mesh.vert", "water.frag");
  GLuint sea_ = link_program(gl, "ink.vert", "sea.frag");
  GLuint ink_ = link_program(gl, "ink.vert", "ink.frag");
  Geometry geometry_{gl};
  Target multisampled_;
  ShadowMap shadows_{gl, is_high_ ? 2048 : 1024};
  GreyTexture noise_{gl, Sampler::noise, GL_REPEAT};
  GreyTexture shore_{gl, Sampler::shore, GL_CLAMP_TO_EDGE};
  GreyTexture atlas_{gl, Sampler::atlas, GL_CLAMP_TO_EDGE};
  GlObject conditions_buffer_{gl.GenBuffers, gl.DeleteBuffers};
  Conditions conditions_{};
};

Renderer::Renderer(GlLoader load, std::optional<Quality> quality)
    : passes_(std::make_unique<Passes>(load, quality)) {}

Renderer::~Renderer() = default;

void Renderer::draw(const Frame& frame, Pixels size) {
  passes_->draw(frame, size);
}

void Renderer::copy_to_window() const {
  passes_->copy(passes_->picture, 0);
}

std::string Renderer::to_png() const {
  const Gl& gl = passes_->gl;
  const auto [width, height] = passes_->picture.size();
  std::vector<Colour> pixels(static_cast<std::size_t>(width) * height);
  gl.BindFramebuffer(GL_FRAMEBUFFER, passes_->picture.framebuffer());
  gl.ReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  for (Colour& pixel : pixels) pixel.a = 255;

  std::string png;
  const auto append = [](void* out, void* bytes, int count) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), static_cast<std::size_t>(count));
  };
  // OpenGL's rows run upward, so they are given from the last, with a negative stride.
  stbi_write_png_to_func(append, &png, width, height, 4, &pixels[pixels.size() - width], -4 * width);
  return png;
}

}  // namespace rephrased
