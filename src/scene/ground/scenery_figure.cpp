#include "scene/ground/scenery_figure.hpp"

#include <algorithm>
#include <map>

#include "game/lore/finds.hpp"
#include "scene/ground/mime.hpp"
#include "scene/shared_scene.hpp"
#include "scene/things/thing_look.hpp"

namespace rephrased {

namespace {

constexpr int mime_ticks = to_ticks(mime_seconds);
constexpr int mend_shown_from = to_ticks(1.6);
constexpr int mend_at = to_ticks(2.8);
constexpr int mend_shown_until = to_ticks(5);

Sphere bounds_of(const Model& model, const glm::mat4& where) {
  float reach = 0.5F;
  float top = 0.5F;
  for (const Piece& piece : model) {
    top = std::max(top, piece.top);
    for (const Vertex& vertex : *piece.mesh) reach = std::max(reach, glm::length(vertex.position));
  }
  return {where * glm::vec4(0, top / 2, 0, 1), reach * glm::length(glm::vec3(where[0]))};
}

// Whether the win that he has just come back from is what brought it, or took it away.
bool has_just_changed(const VisitView& visit, const Tenure& tenure) {
  if (!visit.brought()) return false;
  const Level& level = visit.rules().level;
  const auto is_new = [&](const std::string& id) {
    return id == visit.brought()->key() ||
           (id == visit.level()->key() && !level.is_passed && level.memories == memories_wanted(level));
  };
  return is_new(tenure.after) || is_new(tenure.until);
}

}  // namespace

SceneryFigure::SceneryFigure(const VisitView& visit, const Diorama& diorama, const ModelKit& models) {
  std::map<std::string_view, Sphere> bounds;
  for (const Diorama::Loose& loose : diorama.loose) {
    const Model& model = models[loose.model];
    const auto [known, is_first] = bounds.try_emplace(loose.model);
    if (is_first) known->second = bounds_of(model, glm::mat4(1));
    const Sphere sphere{loose.where * glm::vec4(known->second.centre, 1),
                        known->second.radius * glm::length(glm::vec3(loose.where[0]))};
    const bool is_there = loose.tenure.is_always() || visit.campaign_progress().is_there(loose.tenure);
    const bool is_new = has_just_changed(visit, loose.tenure);
    const WordId noun =
        visit.rules().lexicon.find(noun_of(models.recipe_of(loose.model))).value_or(WordId::none);
    props_.push_back({&loose, &model, noun, sphere, diorama.lamplight.on(sphere.centre), is_there,
                      Spring(is_there != is_new ? 1.0F : 0.0F)});
    if (is_new && is_there && (!mended_ || sphere.radius > mended_->radius)) mended_ = sphere;
  }
}

void SceneryFigure::hear(const VisitView& visit, SharedScene& scene) {
  const World& world = visit.world();
  for (const Sentence& said : being_said(world)) {
    const glm::vec3 origin = to_metres(world.wave->origin);
    for (Prop& prop : props_) {
      if (prop.noun != said.subject || !prop.is_there) continue;
      prop.verb = said.verb;
      prop.played = -static_cast<int>(glm::distance(origin, prop.bounds.centre) * 4) - 1;
    }
    const std::optional<Body>& body = visit.rules().lexicon[said.subject].body;
    if (!body || !body->traits.has(Trait::liquid) || visit.place().surround != Surround::Kind::sea) continue;
    for (int i = 0; i < 14; ++i) {
      const Vec2 way = toward(static_cast<float>(i) * 137.5F) * (4 + 0.4F * static_cast<float>(i));
      const glm::vec3 at(origin.x + way.x, sea_level, origin.z + way.y);
      if (visit.level()->terrain.under(at).cover == Cover::none)
        scene.particles.play(visit.content().words.art_of(said.verb).particles, {at, 0.2F});
    }
  }
}

// The view goes to see it, unless he walks on.
void SceneryFigure::show_mend(const VisitView& visit, SharedScene& scene) {
  const bool is_wanted =
      mended_ && age_ >= mend_shown_from && age_ < mend_shown_until && !visit.settings().reduced_motion;
  if (visit.controls().pressed_anything() || visit.world().sol.velocity != Point{} || !visit.in<WalkMode>())
    mended_.reset();
  if (std::exchange(is_showing_mend_, is_wanted && mended_) == is_showing_mend_) return;
  if (!is_showing_mend_) return scene.camera.pop("mend");
  Shot shot = scene.camera.shot(1);
  shot.focus = mended_->centre;
  shot.span = std::max(shot.span * 0.85F, mended_->radius * 2);
  scene.camera.push("mend", shot, to_ticks(1.1));
}

void SceneryFigure::observe(const VisitView& visit, SharedScene& scene) {
  ++age_;
  if (has_event<event::WaveBegan>(visit.events())) hear(visit, scene);
  show_mend(visit, scene);
  for (Prop& prop : props_) {
    const Site site{prop.loose->where[3], 2 * (prop.bounds.centre.y - prop.loose->where[3].y)};
    if (age_ == mend_at && prop.is_there && prop.presence.now() == 0) scene.particles.play("triumph", site);
    if (age_ >= mend_at && !prop.loose->tenure.is_always())
      prop.presence.follow(prop.is_there ? 1 : 0, 0.14F, prop.is_there ? 0.6F : 1);
    if (prop.verb == WordId::none) continue;
    if (++prop.played == 0) scene.particles.play(visit.content().words.art_of(prop.verb).particles, site);
    if (prop.played > mime_ticks) prop.verb = WordId::none;
  }
}

void SceneryFigure::draw_prop(const Painter& painter, const Prop& prop) {
  Frame& frame = painter.frame;
  const bool is_playing = prop.verb != WordId::none && prop.played >= 0;
  Mime mime = is_playing ? mime_of(painter.visit.rules().lexicon[prop.verb].name,
                                   (static_cast<float>(prop.played) + painter.blend) * seconds_per_tick)
                         : Mime{};
  glm::mat4 where = prop.loose->where * mime.look.transform;
  if (prop.loose->floats) {
    const float swell = painter.seconds() * 0.9F + prop.loose->where[3].x;
    where *= placed({0, 0.025F * std::sin(swell * 1.3F) - 0.14F, 0},
                    {1.5F * std::cos(swell), 0, 2.5F * std::sin(swell)});
  }
  if (!prop.loose->tenure.is_always()) where *= placed({}, {}, glm::vec3(prop.presence.at(painter.blend)));
  Drives drives{};
  drives[index_of(Drive::time)] = painter.seconds();
  drives[index_of(Drive::flutter)] = std::sin(painter.seconds() * 2);
  mime.look.lamplight = prop.lamplight;
  Batches& batches = mime.is_ghostly ? frame.phantoms : is_playing ? frame.level.solids : frame.ground;
  for (const Piece& piece : *prop.model) {
    mime.look.transform = where * piece.driven(drives);
    if (!piece.shows({})) continue;
    Instance look = mime.look;
    if (piece.is_light) look.opacity *= 0.55F;
    (piece.is_light ? frame.phantoms : batches).add(piece.mesh, look);
  }
  if (mime.burns) draw_flame(painter, prop.bounds.centre, std::min(prop.bounds.radius * 0.7F, 1.6F), 1);
  if (mime.shines) painter.shine(prop.bounds.centre, 4, painter.hue(Hue::sun), 1.5F);
}

void SceneryFigure::draw(const Painter& painter) const {
  constexpr float longest_shadow = 3;
  for (const Prop& prop : props_) {
    if (prop.presence.at(painter.blend) > 0.02F &&
        painter.frame.view.may_see({prop.bounds.centre, prop.bounds.radius + longest_shadow}))
      draw_prop(painter, prop);
  }
}

}  // namespace rephrased
