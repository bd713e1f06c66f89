#include "scene/drawing/floor_figure.hpp"

namespace rephrased {
namespace {

using Motion = Pen::Motion;

constexpr float lift = 0.25F;
constexpr float sphere_radii = 2.25F;
constexpr int lift_ticks = to_ticks(0.9);
constexpr Colour night = rgb(0x14162e);
constexpr Colour chalk = rgb(0xaeb9ee);

void dotted(const Sketch& sketch, Ride ride, float shift, float radius, Ink ink) {
  constexpr std::array<int, 5> dots_by_kind{9, 14, 14, 7, 14};
  const int dots = dots_by_kind[index_of(floor_stroke(ride.stroke).kind)];
  for (int i = 0; i < dots; ++i) {
    sketch.dot(
        point_along(ride.stroke, ride.from, (static_cast<float>(i) + shift) / static_cast<float>(dots)),
        radius, ink);
  }
}

void glowing(const Sketch& sketch, std::span<const Vec2> path, Colour colour, float strength, float flare) {
  sketch.path(path, 0.22F + 0.16F * flare, light(colour, (0.6F + 0.4F * flare) * strength));
  sketch.path(path, 0.052F, {faded(colour, strength)});
  sketch.path(path, 0.02F + 0.02F * flare, {faded(blend(colour, Colour{}, 0.8F), strength)});
}

}  // namespace

void FloorFigure::open(const VisitView& visit, Camera& camera) {
  const Tuning::Floor& tuning = visit.content().tuning.floor;
  const float heading = visit.heading();
  const Vec2 north = toward(heading) * tuning.radius;
  place_ = {to_metres(visit.world().sol.at) + skyward * lift, {north.y, 0, north.x}, {north.x, 0, -north.y}};

  // Larger prompts need more room under it.
  const float crowding = static_cast<float>(visit.settings().text_size - 100) / 100;
  camera.push("floor",
              {place_.centre, heading, 90, 2 * tuning.radius / tuning.fill * (1 + 0.12F * crowding),
               tuning.framing + Vec2{-0.03F, 0.17F} * crowding},
              visit.settings().reduced_motion ? 1 : tuning.blend_ticks);
  body_turn_ = Spring<float>();
}

void FloorFigure::observe(const VisitView& visit, Camera& camera) {
  const bool is_open = visit.drawing() != nullptr && visit.drawing()->floor();
  if (is_open && !is_open_) open(visit, camera);
  if (!is_open && is_open_) camera.pop("floor");
  is_open_ = is_open;
  presence_.follow(is_open, visit.content().tuning.floor.blend_ticks);
  if (is_open) session_ = visit.drawing()->floor();
  if (!session_) return;

  ++since_recognised_;
  sparks_.tick();
  for (float& fresh : fresh_) fresh *= 0.9F;
  for (const Notice& notice : visit.notices()) {
    if (notice.kind == Notice::Kind::stroke_inked) fresh_[notice.stroke] = 1;
    if (notice.kind == Notice::Kind::stroke_begun) progress_ = Spring<float>();
    if (notice.kind != Notice::Kind::recognised) continue;
    recognised_ = notice;
    since_recognised_ = 0;
    for (const StrokeId id : ids_of(notice.drawing)) {
      for (const Vec2 point : stroke_path(id))
        sparks_.play("lift", {place_.place(point)}, colour_of(visit.content(), notice.word));
    }
  }

  const Pen& pen = session_->pen();
  const std::optional<Motion>& motion = pen.motion();
  progress_.track(motion ? motion->progress : 1);
  const float turn = 45 * (static_cast<float>(pen.turn()) +
                           (motion ? static_cast<float>(motion->turn_steps) * motion->progress : 0));
  body_turn_.track(body_turn_.now() + std::remainder(turn - body_turn_.now(), 360.0F));
  wedges_.follow(pen.aim() && !motion ? 1 : 0, 0.6F);
  if (is_open && motion && motion->kind == Motion::Kind::ride) {
    sparks_.trickle("ink", {place_.place(pen.position())});
  }
}

FloorPlace FloorFigure::place(float blend) const {
  FloorPlace place = place_;
  place.presence = presence_.at(blend);
  return place;
}

PenPose FloorFigure::pen_pose() const {
  if (!session_) return {};
  const Pen& pen = session_->pen();
  Vec2 way = toward(pen.fan().bearing(pen.fan().index_of(pen.selected())));
  if (const auto& motion = pen.motion(); motion && motion->kind == Motion::Kind::ride) {
    way = point_along(motion->ride.stroke, motion->ride.from, motion->progress + 0.05F) - pen.position();
  }
  return {place_.place(pen.position()), place_.place(way) - place_.centre, presence_.now()};
}

void FloorFigure::draw_sphere(const Painter& painter) const {
  const float presence = painter.frame.floor.presence;
  const float radius = glm::length(place_.north) * sphere_radii * ease_out(presence);
  const Sketch sphere = painter.facing_camera(painter.frame.overlay, place_.centre);
  // One layer dims both the sphere and the level around it, since each that covers the screen is dear.
  const Vec2 corner{60, 60};
  const Vec2 in_radii = corner * (1 / std::max(radius, 0.01F));
  sphere.patch({corner * -1, in_radii * -1}, {corner, in_radii},
               {faded(night, 0.42F * ease_out(presence)), Ink::Kind::spot});
  sphere.ring({}, radius, 0.9F, light(chalk, 0.16F * presence));
  sphere.ring({}, radius, 0.02F, {faded(chalk, 0.45F * presence)});
  for (int i = 0; i < 110; ++i) {
    Random random(i);
    const glm::vec3 star{random.around(180), random.between(0.52F, 0.98F), random.between(0.008F, 0.022F)};
    const float twinkle = 0.45F + 0.3F * std::sin(painter.seconds() * random.between(0.5F, 2) + star.x);
    sphere.dot(toward(star.x + painter.seconds() * 0.8F) * (radius * star.y), star.z,
               {faded(chalk, twinkle * presence)});
  }
}

void FloorFigure::draw_strokes(const Painter& painter, const Sketch& sketch) const {
  const float presence = painter.frame.floor.presence;
  sketch.dot({}, 1.7F, light(rgb(0x3c48a8), 0.3F * presence));
  sketch.dot({}, 1.1F, {faded(rgb(0x1c2048), 0.8F * presence)});
  sketch.ring({}, 1.1F, 0.008F, {faded(chalk, 0.3F * presence)});

  const float turn = body_turn_.at(painter.blend);
  const float diagonal = std::abs(std::sin(2 * turn * degree));
  const auto trace = [&](const Sketch& on, const Strokes& strokes, float width, float opacity) {
    for (const StrokeId id : ids_of(strokes))
      on.path(stroke_path(id), width, {faded(chalk, opacity * presence)});
  };
  trace(sketch, strokes_of_kind(StrokeKind::rim), 0.016F, 0.5F);
  trace(sketch, strokes_of_kind(StrokeKind::inward), 0.016F, glm::mix(0.42F, 0.14F, diagonal));
  trace(sketch.at({}, 1, turn), body_at(0), 0.022F, 0.66F);

  // The ghost's next stroke runs the way that it is to be ridden.
  const Colour ghost = painter.hue(Hue::noun);
  bool is_next = true;
  for (const Ride ride : session_->ghost()) {
    if (session_->pen().ink()[ride.stroke]) continue;
    sketch.path(stroke_path(ride.stroke), 0.16F, light(ghost, (is_next ? 0.42F : 0.2F) * presence));
    dotted(sketch, ride, is_next ? std::fmod(painter.seconds() * 1.6F, 1.0F) : 0.5F,
           is_next ? 0.026F : 0.017F, {faded(ghost, presence)});
    is_next = false;
  }
}

void FloorFigure::draw_ink(const Painter& painter, const Sketch& sketch) const {
  const float presence = painter.frame.floor.presence;
  const Pen& pen = session_->pen();
  const Colour reject = painter.content().tuning.floor.reject_colour;
  const Colour colour = session_->reject_ticks() > 0 ? reject : painter.hue(Hue::verb);
  const float strength = presence * (is_blinked_off(session_->reject_ticks()) ? 0.25F : 1);
  for (const StrokeId id : ids_of(pen.ink()))
    glowing(sketch, stroke_path(id), session_->strays()[id] ? reject : colour, strength, fresh_[id]);

  if (const auto& motion = pen.motion();
      motion && motion->kind != Motion::Kind::slide && motion->kind != Motion::Kind::turn) {
    glowing(sketch, stroke_path(motion->ride.stroke, motion->ride.from, clamp01(progress_.at(painter.blend))),
            colour, presence, 1);
  }

  // A stroke too many is struck out; one too few is dotted in.
  if (const StrokeId hinted = session_->hinted(); hinted != no_stroke) {
    const float pulse = presence * (0.7F + 0.3F * std::sin(painter.seconds() * 6));
    if (pen.ink()[hinted]) {
      const Sketch cross = sketch.at(point_along(hinted, 0.5F), 0.055F);
      cross.dot({}, 2, {faded(night, presence)});
      for (const float lean : {-1.0F, 1.0F}) cross.line({lean, -1}, {-lean, 1}, 0.5F, {faded(reject, pulse)});
    } else {
      sketch.path(stroke_path(hinted), 0.2F, light(Colour{}, 0.35F * pulse));
      dotted(sketch, {hinted, floor_stroke(hinted).first}, 0.5F, 0.026F, {faded(Colour{}, pulse)});
    }
  }

  // A recognised word lifts off the floor.
  if (const float through = ease_out((static_cast<float>(since_recognised_) + painter.blend) / lift_ticks);
      through < 1) {
    const Colour word = colour_of(painter.content(), recognised_.word);
    const Sketch lifted = sketch.at({}, 1 + 0.16F * through);
    for (const StrokeId id : ids_of(recognised_.drawing))
      glowing(lifted, stroke_path(id), word, presence * (1 - through * through), 1);
    sketch.ring({}, 1.1F + through, 0.12F, light(word, presence * (1 - through)));
  }
}

void FloorFigure::draw_choice(const Painter& painter, const Sketch& sketch) const {
  const float presence = painter.frame.floor.presence;
  const Pen& pen = session_->pen();
  const auto light_up = [&](StrokeId id) {
    sketch.path(stroke_path(id), 0.17F, light(Colour{}, 0.55F * presence));
    sketch.path(stroke_path(id), 0.026F, {faded(Colour{}, presence)});
  };
  if (session_->pointed() != no_stroke) light_up(session_->pointed());
  for (const DragReader::Leg& leg : session_->followed()) {
    if (leg.to - leg.from < 0.2F) continue;
    light_up(leg.ride.stroke);
    glowing(sketch, stroke_path(leg.ride.stroke, leg.ride.from, leg.to), painter.hue(Hue::verb), presence,
            0.5F);
  }
  for (std::size_t i = 0; i < socket_names.size(); ++i) {
    const Vec2 at = position_of(static_cast<Socket>(i));
    sketch.dot(at, 0.042F, {faded(night, presence)});
    sketch.ring(at, 0.04F, 0.014F, {faded(chalk, presence)});
  }
  sketch.dot(pen.position(), 0.32F, light(painter.hue(Hue::verb), 0.7F * presence));
  if (pen.motion() || painter.visit.controls().is_pointing()) return;

  const std::vector<Vec2> path = stroke_path(pen.selected(), pen.socket(), 1);
  sketch.path(path, 0.13F, light(Colour{}, 0.4F * presence));
  sketch.path(path, 0.026F, {faded(Colour{}, presence)});
  const float along = 0.76F + 0.03F * std::sin(painter.seconds() * 6);
  const Vec2 tip = point_along(pen.selected(), pen.socket(), along);
  const Sketch arrow =
      sketch.at(tip, 0.06F, bearing_of(point_along(pen.selected(), pen.socket(), along + 0.02F) - tip));
  for (const float side : {-1.0F, 1.0F})
    arrow.line({side, -1.1F}, {0, 0}, 0.48F, {faded(Colour{}, presence)});

  const float shown = clamp01(wedges_.at(painter.blend)) * presence;
  const Fan& fan = pen.fan();
  for (int i = 0; i < fan.size() && shown > 0.02F; ++i) {
    const bool is_chosen = fan.stroke(i) == pen.selected();
    const float half = fan.wedge_width() / 2 - 7;
    sketch.arc(pen.position(), 0.24F, fan.wedge_centre(i) - half, fan.wedge_centre(i) + half,
               is_chosen ? 0.045F : 0.02F, {faded(is_chosen ? Colour{} : chalk, shown)});
  }
  if (pen.aim()) sketch.dot(pen.position() + toward(*pen.aim()) * 0.31F, 0.024F, {faded(Colour{}, shown)});
}

void FloorFigure::draw(const Painter& painter) const {
  if (!session_ || painter.frame.floor.presence <= 0) return;
  draw_sphere(painter);
  const Sketch sketch = Sketch(painter.frame.overlay, place_.centre, place_.east, place_.north)
                            .at({}, 0.6F + 0.4F * painter.frame.floor.presence);
  draw_strokes(painter, sketch);
  draw_ink(painter, sketch);
  draw_choice(painter, sketch);
  sparks_.draw(painter, painter.frame.overlay);
}

}  // namespace rephrased
