#include "render/renderer.hpp"

#include <stb_image_write.h>

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "render/backdrop.hpp"
#include "render/conditions.hpp"
#include "render/geometry.hpp"
#include "render/noise.hpp"
#include "render/shadows.hpp"
#include "render/surfaces.hpp"

namespace rephrased {

namespace {

// On low, the 3D picture has at most this many pixels, and is stretched under text of full size.
constexpr float most_low_pixels = 768 * 480;

Pixels scene_size(Pixels screen, Quality quality) {
  const float scale =
      std::sqrt(most_low_pixels / static_cast<float>(screen.width) / static_cast<float>(screen.height));
  if (quality == Quality::high || scale >= 1) return screen;
  return {static_cast<int>(std::lround(static_cast<float>(screen.width) * scale)),
          static_cast<int>(std::lround(static_cast<float>(screen.height) * scale))};
}

Quality suited_quality(const Gl& gl) {
  const std::string_view name = reinterpret_cast<const char*>(gl.GetString(GL_RENDERER));
  const auto is_named = [name](std::string_view part) { return name.find(part) != std::string_view::npos; };
  return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "Basic Render"}, is_named) ? Quality::low
                                                                                           : Quality::high;
}

}  // namespace

class Renderer::Passes {
public:
  Passes(GlLoader load, std::optional<Quality> wanted)
      : gl(load), quality(wanted ? *wanted : suited_quality(gl)) {
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, noise_side, noise_side, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                  make_noise().data());
    gl.BindBufferBase(GL_UNIFORM_BUFFER, 0, conditions_buffer_.name());
    gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  }

  void draw(const Frame& frame, Pixels size, GLuint destination) {
    geometry.begin_frame();
    atlas_.show(frame.atlas);
    if (frame.surround.shore) {
      draw_scene(frame, scene_size(size, quality));
      scene_.bind_as_picture(gl, scene_.size() != size);
      present(is_high() ? sampled_picture_ : picture_, size, destination);
    } else {
      aim_at(destination, size);
      const glm::vec4 haze = to_floats(frame.palette[Hue::haze]);
      gl.ClearColor(haze.r, haze.g, haze.b, 1);
      gl.Clear(GL_COLOR_BUFFER_BIT);
    }
    draw_canvas(frame.canvas, canvas_size(size));
  }

  void draw_floor(Pixels size) {
    if (size != floor_.size()) floor_ = Target(gl, size, 0);
    floor_.bind_as_picture(gl, true);
    present(picture_, size, 0);
  }

  const Gl gl;
  const Quality quality;
  Geometry geometry{gl};

private:
  enum class Depth : std::uint8_t { written, tested, hidden_only, ignored };

  bool is_high() const { return quality == Quality::high; }
  // Whether solids are shadowed only at their corners.
  bool is_plain() const { return !is_high() || is_dusk_; }

  GLuint link(const char* vertex, const char* fragment, std::string_view choice = "") const {
    return link_program(gl, vertex, fragment, {choice});
  }

  // Without the wave's sums, and with them.
  using Twins = std::array<GLuint, 2>;
  Twins link_twins(const char* vertex, const char* fragment, std::string_view choice = "") const {
    return {link_program(gl, vertex, fragment, {choice, "CALM"}), link(vertex, fragment, choice)};
  }
  GLuint pick(const Twins& twins) const { return twins[conditions_.wave.w > 0 ? 1 : 0]; }

  void look(const glm::mat4& to_clip, Exposure exposure) const {
    const Conditions seen = conditions_.seen(to_clip, exposure);
    gl.BufferData(GL_UNIFORM_BUFFER, sizeof seen, &seen, GL_STREAM_DRAW);
  }

  void use(GLuint program, Depth depth) const {
    gl.UseProgram(program);
    gl.set(GL_DEPTH_TEST, depth != Depth::ignored);
    gl.set(GL_BLEND, depth != Depth::written);
    gl.set(GL_CULL_FACE, program != ink_ && program != letters_);
    gl.DepthMask(depth == Depth::written ? GL_TRUE : GL_FALSE);
    gl.DepthFunc(depth == Depth::hidden_only ? GL_GREATER : GL_LESS);
  }

  void aim_at(GLuint framebuffer, Pixels size) const {
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl.Viewport(0, 0, size.width, size.height);
  }

  void present(GLuint program, Pixels size, GLuint destination) {
    aim_at(destination, size);
    use(program, Depth::ignored);
    gl.Disable(GL_BLEND);
    geometry.cover_screen();
  }

  void draw_scene(const Frame& frame, Pixels size) {
    if (size != scene_.size()) {
      const int samples = is_high() ? 4 : 0;
      scene_ = Target(gl, size, samples);
      backdrop_ = Backdrop(gl, size, samples);
    }
    is_dusk_ = frame.floor.presence > 0.7F;
    shore_.show(frame.surround.shore);
    conditions_ = conditions_of(frame, shadows_.sun_view(frame));
    look(conditions_.to_shadow, Exposure::none);
    use(silhouette_, Depth::written);
    shadows_.cast(frame, geometry);

    gl.Viewport(0, 0, size.width, size.height);
    draw_ground(frame);
    draw_level(frame);
    draw_front(frame);
  }

  void draw_ground(const Frame& frame) {
    Backdrop::Key key{frame.view.to_clip, frame.vividness.outside, frame.vividness.wave.radius > 0,
                      shadows_.edition()};
    key.batches = frame.backdrop.all();
    // Where moving shadows hardly show, solids that are still can be kept too; in the dusk, so can floors.
    stirring_.clear();
    for (const Batches::Batch& batch : frame.level.solids.all()) {
      const auto is_this = [&batch](const Batches::Batch& last) { return is_same_batch(last, batch); };
      const bool is_kept =
          is_plain() && std::ranges::any_of(last_solids_, is_this) && !geometry.sways(batch.mesh);
      (is_kept ? key.batches : stirring_).push_back(batch);
    }
    last_solids_ = frame.level.solids.all();
    const std::size_t uneven = key.batches.size();
    std::ranges::copy(frame.even_backdrop.all(), std::back_inserter(key.batches));
    if (is_dusk_) std::ranges::copy(frame.floors.all(), std::back_inserter(key.batches));
    const auto draw_floors = [&] {
      use(pick(floors_), Depth::written);
      geometry.draw(frame.floors);
    };
    look(frame.view.to_clip, Exposure::all);
    use(pick(is_plain() ? flat_ : solid_), Depth::written);
    shadows_.show(true);
    backdrop_.paint(gl, key, scene_, [&] {
      for (const Batches::Batch& batch : std::span(key.batches).first(uneven)) geometry.draw(batch);
      use(pick(is_plain() ? flat_ : even_), Depth::written);
      geometry.draw(frame.even_backdrop);
      if (is_dusk_) draw_floors();
    });
    shadows_.show(false);
    if (!is_dusk_) draw_floors();
  }

  void draw_level(const Frame& frame) {
    const View& view = frame.view;
    // What is hidden is drawn a little nearer, so that the grass at its feet does not count as hiding it.
    const glm::mat4 nearer = glm::translate(view.to_clip, glm::normalize(view.eye - view.focus) * 0.45F);

    look(nearer, Exposure::none);
    use(phantom_, Depth::hidden_only);
    geometry.draw(frame.veiled);

    look(view.to_clip, Exposure::all);
    use(pick(is_plain() ? flat_ : solid_), Depth::written);
    for (const Batches::Batch& batch : stirring_) geometry.draw(batch);
    use(pick(flat_), Depth::written);
    geometry.draw(frame.foliage);
    use(pick(frame.surround.kind == Surround::Kind::sea ? sea_ : cloud_), Depth::written);
    geometry.draw(frame.sea);

    look(nearer, Exposure::none);
    use(silhouette_, Depth::hidden_only);
    geometry.draw(frame.hero);
    look(view.to_clip, Exposure::shadows);
    use(pick(solid_), Depth::written);
    geometry.draw(frame.hero);

    look(view.to_clip, Exposure::all);
    use(water_, Depth::tested);
    geometry.draw(frame.water);
    use(phantom_, Depth::tested);
    geometry.draw(frame.phantoms);
    use(ink_, Depth::tested);
    geometry.draw(frame.level.glows);
  }

  void draw_front(const Frame& frame) {
    use(ink_, Depth::ignored);
    geometry.draw(frame.overlay);
    // Squeezed into the nearest depths, which the level never has.
    look(glm::scale(glm::translate(glm::mat4(1), {0, 0, -0.9F}), {1, 1, 0.1F}) * frame.view.to_clip,
         Exposure::none);
    use(pick(flat_), Depth::written);
    geometry.draw(frame.front.solids);
    use(ink_, Depth::tested);
    geometry.draw(frame.front.glows);
  }

  // In runs of letters and of shapes, so that no panel pays for reading the atlas.
  void draw_canvas(std::span<const InkVertex> rest, Vec2 canvas) {
    const auto is_letter = [](const InkVertex& vertex) {
      return vertex.kind == static_cast<float>(Ink::Kind::letter);
    };
    look(glm::ortho(0.0F, canvas.x, 0.0F, canvas.y), Exposure::none);
    while (!rest.empty()) {
      const bool are_letters = is_letter(rest.front());
      const auto count =
          static_cast<std::size_t>(std::ranges::find(rest, !are_letters, is_letter) - rest.begin());
      use(are_letters ? letters_ : ink_, Depth::ignored);
      geometry.draw(rest.first(count));
      rest = rest.subspan(count);
    }
  }

  Twins flat_ = link_twins("solid.vert", "solid.frag", "FLAT");
  Twins solid_ = is_high() ? link_twins("solid.vert", "solid.frag") : flat_;
  Twins even_ = is_high() ? Twins{flat_[0], link("solid.vert", "solid.frag", "EVEN")} : flat_;
  Twins floors_ = link_twins("solid.vert", "solid.frag", is_high() ? "SOFT" : "");
  GLuint silhouette_ = link("plain.vert", "silhouette.frag");
  GLuint phantom_ = link("phantom.vert", "phantom.frag");
  GLuint water_ = link("water.vert", "water.frag");
  Twins sea_ = link_twins("surround.vert", "sea.frag");
  Twins cloud_ = link_twins("surround.vert", "cloud.frag", "CLOUD");
  GLuint ink_ = link("ink.vert", "ink.frag");
  GLuint letters_ = link("ink.vert", "ink.frag", "LETTERS");
  GLuint picture_ = link("picture.vert", "picture.frag");
  GLuint sampled_picture_ = link("picture.vert", "picture.frag", "SAMPLED");
  Target scene_;
  Target floor_;
  Backdrop backdrop_;
  std::vector<Batches::Batch> last_solids_;
  std::vector<Batches::Batch> stirring_;  // The level's solids that are not in the backdrop.
  Shadows shadows_{gl, is_high() ? 2048 : 1024};
  GreyTexture shore_{gl, Sampler::shore};
  GreyTexture atlas_{gl, Sampler::atlas};
  GlObject noise_ = make_texture(gl, Sampler::noise, GL_REPEAT);  // Made last, so it is the one being filled.
  GlObject conditions_buffer_{gl.GenBuffers, gl.DeleteBuffers};
  Conditions conditions_{};
  bool is_dusk_ = false;  // The drawing floor has dimmed the level, so that little of it can be made out.
};

Renderer::Renderer(GlLoader load, std::optional<Quality> quality)
    : passes_(std::make_unique<Passes>(load, quality)) {}
Renderer::~Renderer() = default;

Quality Renderer::quality() const {
  return passes_->quality;
}
Tally Renderer::tally() const {
  return passes_->geometry.tally();
}
void Renderer::wait_until_drawn() const {
  passes_->gl.Finish();
}
void Renderer::draw_to_window(const Frame& frame, Pixels size) {
  passes_->draw(frame, size, 0);
}

void Renderer::draw_floor(Pixels size) {
  passes_->draw_floor(size);
}

std::string Renderer::draw_to_png(const Frame& frame, Pixels size) {
  const Target sheet(passes_->gl, size, 0);
  passes_->draw(frame, size, sheet.framebuffer());
  const auto [width, height] = size;
  std::vector<Colour> pixels(static_cast<std::size_t>(width) * height);
  passes_->gl.ReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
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
