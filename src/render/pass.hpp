// One step in drawing the 3D picture. A pass hands on what it has made by leaving it bound to a sampler.
// Nothing is kept from one frame to the next.
#pragma once

#include <memory>

#include "render/conditions.hpp"
#include "render/geometry.hpp"

namespace rephrased {

// What a pass is made for. It is made anew when any of this changes.
struct PassSetting {
  const Gl& gl;
  Quality quality;
  Pixels size;  // Of the 3D picture.
};

inline constexpr int sheet_vertices = 6 * 32 * 20;  // As sheet.glsl has them.

enum class Depth : std::uint8_t { written, tested, hidden_only, ignored };

// What passes share, for one frame.
struct Drawing {
  const Gl& gl;
  const Frame& frame;
  Geometry& geometry;
  const Target& scene;
  // Copies of the scene that can be read. Low quality has neither.
  const Target* colours = nullptr;
  const Target* depths = nullptr;
  GLuint screen = 0;
  Pixels screen_size;
  Conditions conditions;

  void show(const Conditions& seen) const;
  void look(Role role) const { show(conditions.for_role(role)); }
  void look(Role role, const glm::mat4& to_clip) const;
  // Blending is on unless depth is written.
  void set(Depth depth, bool is_two_sided = false) const;
  // With the program that is in use.
  void cover() const;
  void blend_over_scene() const;
  void draw_on_screen() const;
  // Binds a copy of the scene as it now is.
  void read_colours() const;
};

class Pass {
public:
  Pass() = default;
  Pass(const Pass&) = delete;
  Pass& operator=(const Pass&) = delete;
  virtual ~Pass() = default;

  virtual void draw(Drawing& drawing) = 0;
};

// Each is in the file of its name in passes/.
std::unique_ptr<Pass> make_shadows_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_bounce_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_reflection_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_contours_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_plain_solids_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_solids_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_occlusion_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_plain_water_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_water_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_shafts_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_focus_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_glows_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_bloom_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_smoothing_pass(const PassSetting& setting);
std::unique_ptr<Pass> make_grade_pass(const PassSetting& setting);

}  // namespace rephrased
