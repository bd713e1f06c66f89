#include "render/pipeline.hpp"

namespace rephrased {
namespace {

using Colours = Target::Colours;
using Depths = Target::Depths;

constexpr std::array pass_makers{make_shadows_pass,   make_bounce_pass,       make_reflection_pass,
                                 make_contours_pass,  make_plain_solids_pass, make_solids_pass,
                                 make_occlusion_pass, make_plain_water_pass,  make_water_pass,
                                 make_shafts_pass,    make_focus_pass,        make_glows_pass,
                                 make_bloom_pass,     make_smoothing_pass,    make_grade_pass};
static_assert(pass_makers.size() == enum_names<PassKind>.size());

}  // namespace

PassKinds passes_of(Quality quality) {
  using enum PassKind;
  if (quality == Quality::low) return {shadows, plain_solids, plain_water, glows, smoothing};
  constexpr PassKinds medium{shadows, bounce, contours, solids, water, glows, bloom, grade};
  return quality == Quality::medium ? medium : medium | PassKinds{reflection, occlusion, shafts, focus};
}

Pipeline::Pipeline(const PassSetting& setting, PassKinds kinds)
    : scene_(setting.gl, setting.size,
             setting.quality == Quality::low ? Target::Format{Colours::bytes, Depths::unread}
                                             : Target::Format{Colours::floats, Depths::unread, 4}),
      blank_(setting.gl, {1, 1}, {Colours::bytes}),
      no_shadows_(setting.gl, {1, 1}, {Colours::none, Depths::compared}) {
  blank_.clear({});
  no_shadows_.clear({});
  if (setting.quality != Quality::low) {
    colours_.emplace(setting.gl, setting.size, Target::Format{});
    depths_.emplace(setting.gl, setting.size, Target::Format{Colours::none, Depths::read});
  }
  for (const PassKind kind : magic_enum::enum_values<PassKind>()) {
    if (kinds.has(kind)) passes_.push_back(pass_makers[index_of(kind)](setting));
  }
}

void Pipeline::draw(const Gl& gl, const Frame& frame, Geometry& geometry, GLuint screen,
                    Pixels screen_size) const {
  Drawing drawing{gl,
                  frame,
                  geometry,
                  scene_,
                  colours_ ? &*colours_ : nullptr,
                  depths_ ? &*depths_ : nullptr,
                  screen,
                  screen_size,
                  conditions_of(frame)};
  for (const Sampler sampler : {Sampler::depth, Sampler::bounce, Sampler::reflection, Sampler::bloom})
    blank_.read_as(sampler);
  no_shadows_.read_as(Sampler::shadows);
  geometry.show(frame.surround.shore, Sampler::shore);
  scene_.clear(drawing.conditions.hues[index_of(Hue::sea)]);
  for (const std::unique_ptr<Pass>& pass : passes_) pass->draw(drawing);
}

}  // namespace rephrased
