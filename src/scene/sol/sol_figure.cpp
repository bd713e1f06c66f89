#include "scene/sol/sol_figure.hpp"

#include "base/match.hpp"
#include "world/sol/hand.hpp"
#include "world/sol/motion.hpp"
#include "world/sol/space.hpp"
#include "world/things/beat.hpp"

namespace rephrased {
namespace {

constexpr float step_length = 0.72F;  // At a run. Steps shorten as he slows, as the swing of his legs does.
constexpr float scarf_link = 0.115F;
constexpr glm::vec3 nape{0, 0.74F, -0.13F};

float heading_of(glm::vec3 way) {
  return std::atan2(way.x, way.z) / degree;
}

glm::vec3 facing_of(const Sol& sol) {
  return {sol.facing.x, 0, sol.facing.y};
}

}  // namespace

SolFigure::SolFigure(const World& world)
    : at_(to_metres(world.sol.at)), heading_(heading_of(facing_of(world.sol))) {
  scarf_.fill(Spring<glm::vec3>(at_.now() + nape));
  for (int i = 0; i < ticks_per_second; ++i) trail_scarf();
}

void SolFigure::shift(glm::vec3 by) {
  at_.shift(by);
  sight_ += by;
  for (Spring<glm::vec3>& link : scarf_) link.shift(by);
}

void SolFigure::move(const VisitView& visit, const PenPose& pen) {
  const Sol& sol = visit.world().sol;
  const glm::vec3 before = at_.now();
  const ThingId mount = underfoot(visit.rules(), visit.world()).thing;
  ride_.follow(ridden_, mount == ThingId::none ? 0 : haste_of(visit.world().things[mount]));
  const glm::vec3 in_world = to_metres(sol.at) + ride_.at(1) - ridden_;
  if (has_notice(visit.notices(), Notice::Kind::rewound)) lag_ = Spring<glm::vec3>(before - in_world);
  lag_.follow({}, 0.4F);
  at_.track(glm::mix(in_world + lag_.now(), pen.at, pen.weight));

  const glm::vec3 moved = at_.now() - before - (ride_.at(1) - ride_.at(0));
  const float run = std::min(glm::length(glm::vec2(moved.x, moved.z)) * metre / run_speed, 1.2F);
  const bool is_afoot = sol.grounded || pen.weight > 0;
  pace_.follow(is_afoot ? run : 0, 0.45F);
  const float stride = stride_.now() + (is_afoot ? std::sqrt(run) * run_speed / metre / step_length : 0);
  stepped_ = std::floor(stride) != std::floor(stride_.now()) && pen.weight == 0;
  stride_.track(stride);

  const float wanted = heading_of(pen.weight > 0.5F ? pen.facing : facing_of(sol));
  heading_.follow(heading_.now() + std::remainder(wanted - heading_.now(), 360.0F),
                  pen.weight > 0 ? 0.8F : 0.42F);
  bank_.follow(std::clamp((heading_.at(0) - heading_.now()) * 3.2F * pace_.now(), -22.0F, 22.0F), 0.35F,
               0.8F);
  surge_.follow(std::clamp((pace_.now() - pace_.at(0)) * 170, -18.0F, 12.0F), 0.4F, 0.6F);
}

void SolFigure::observe(const VisitView& visit, const PenPose& pen, Particles& particles) {
  const World& world = visit.world();
  for (const Event& event : visit.events()) {
    match(
        event, [&](const event::Rode& rode) { ridden_ += to_metres(rode.by); },
        [&](const event::Landed&) { particles.play("land", {to_metres(world.sol.at)}); },
        [&](const event::Rescued& rescued) {
          if (rescued.from != event::Rescued::From::thing) particles.play("splash", {at_.now()});
        },
        [](const auto&) {});
  }
  move(visit, pen);
  if (world.sol.carry) particles.trickle("carried", {at_.now(), 1});

  if (stepped_ && pace_.now() > 0.7F) particles.play("step", {at_.now()});
  notice(visit);
  pose_.observe(visit, pen.weight > 0.5F, pace_.now(), gaze(visit));
  const Thing& self = world.things[visit.rules().sol];
  size_.follow(std::array{0.68F, 1.14F, 1.55F}[index_of(self.size)], 0.2F, 0.6F);

  trail_scarf();
}

void SolFigure::notice(const VisitView& visit) {
  const World& world = visit.world();
  const Rules& rules = visit.rules();
  const auto see = [this](Footing place, double seconds) {
    sight_ = to_metres(place);
    sight_left_ = to_ticks(seconds);
  };
  sight_left_ = std::max(sight_left_ - 1, 0);
  if (world.noticed && sight_left_ == 0) see(place_of(rules, world, *world.noticed), 0.1);
  const auto see_thing = [&](ThingId id) {
    if (id < rules.sol) see(place_of(world.things[id]), 1.5);
  };
  for (const Event& event : visit.events()) {
    match(
        event, [&](const event::Affected& e) { see_thing(e.thing); },
        [&](const event::Shrugged& e) { see_thing(e.thing); },
        [&](const event::Settled& e) { see_thing(e.thing); },
        [&](const event::GateMoved& e) { see(rules.level.gates[e.gate].place, 1.5); }, [](const auto&) {});
  }
}

float SolFigure::gaze(const VisitView& visit) const {
  const std::optional<Showcase>& showcase = visit.showcase();
  const bool is_shown = showcase && !showcase->is_over();
  const glm::vec3 way = (is_shown ? to_metres(showcase->target().middle) : sight_) - at_.now();
  if ((!is_shown && sight_left_ == 0) || glm::length(glm::vec2(way.x, way.z)) < 0.4F) return 0;
  return std::remainder(heading_of(way) - heading_.now(), 360.0F);
}

SolPose::Gait SolFigure::gait(float blend) const {
  return {pace_.at(blend), stride_.at(blend), breeze_ + (blend - 1) * seconds_per_tick, bank_.at(blend),
          surge_.at(blend)};
}

glm::vec3 SolFigure::hands() const {
  return body(1) * glm::vec4(0, 1.24F, 0, 1) - glm::vec4(at_.now(), 0);
}

glm::mat4 SolFigure::body(float blend) const {
  return placed(at(blend), {0, heading_.at(blend), 0}, glm::vec3(size_.at(blend))) *
         pose_.body(gait(blend), blend);
}

void SolFigure::trail_scarf() {
  breeze_ += seconds_per_tick;
  const glm::mat4 back = body(1);
  scarf_[0].track(back * glm::vec4(nape, 1));
  for (std::size_t i = 1; i < scarf_.size(); ++i) {
    const float flutter = std::sin(breeze_ * 7 - static_cast<float>(i) * 1.1F);
    const glm::vec3 wind = glm::vec3(-0.016F, -0.008F + flutter * 0.013F, -0.012F + flutter * 0.006F) -
                           glm::vec3(back[2]) * 0.014F;
    const glm::vec3 loose = scarf_[i].now() + wind - scarf_[i - 1].now();
    scarf_[i].track(scarf_[i - 1].now() + loose * (scarf_link / std::max(glm::length(loose), 1e-4F)));
  }
}

void SolFigure::draw_scarf(const Painter& painter, const Piece& link, Batches& batches) const {
  for (std::size_t i = 1; i < scarf_.size(); ++i) {
    const glm::vec3 from = scarf_[i - 1].at(painter.blend);
    const glm::vec3 way = scarf_[i].at(painter.blend) - from;
    const float twist = 35 * std::sin(painter.seconds() * 4 - static_cast<float>(i) * 0.5F);
    const float pitch = -std::asin(std::clamp(way.y / scarf_link, -1.0F, 1.0F)) / degree;
    batches.add(link.mesh, {placed(from, {pitch, heading_of(way), twist},
                                   {0.8F + static_cast<float>(i) * 0.06F, 1, 1})});
  }
}

// His perch, and a stone of any other noun that he goes by.
void SolFigure::draw_tokens(const Painter& painter) const {
  const World& world = painter.visit.world();
  const Rules& rules = painter.visit.rules();
  if (world.sol.perch) {
    const bool is_on_it = world.sol.passing == *world.sol.perch;
    const glm::vec3 at =
        to_metres(*world.sol.perch) + (is_on_it ? ride_.at(painter.blend) - ridden_ : glm::vec3());
    const Sketch perch = Painter::lying_flat(painter.frame.level.glows, at + skyward * 0.02F);
    perch.dot({}, 0.9F, light(painter.hue(Hue::noun), 0.9F));
    for (const float radius : {0.3F, 0.48F}) perch.ring({}, radius, 0.04F, {Colour{}});
  }
  const WordId noun = world.things[rules.sol].noun;
  if (noun == rules.birth_of(rules.sol).thing.noun || painter.frame.floor.presence > 0) return;
  painter.rune(painter.frame.level, noun,
               at(painter.blend) + skyward * (1.1F + painter.bob(0)) + painter.frame.view.right * 0.56F,
               {0.42F});
}

void SolFigure::draw(const Painter& painter, Batches& batches) const {
  const float blend = painter.blend;
  const glm::vec3 feet = at(blend);
  const glm::mat4 trunk = body(blend);
  const World& world = painter.visit.world();
  const Thing& self = world.things[painter.visit.rules().sol];
  const bool is_ghostly =
      (self.is(Power::hidden) || self.is(Power::penetrating)) && painter.frame.floor.presence == 0;
  const Instance look{.tint = faded(painter.hue(Hue::sun), self.is(Status::lit) ? 0.4F : 0),
                      .marks = {self.is(Status::wet), self.is(Status::dirty), 0, 0},
                      .lamplight = painter.frame.floor.presence > 0
                                       ? Colour{0, 0, 0}
                                       : painter.lamplight.on(feet + skyward * 0.3F)};
  for (const Piece& piece : painter.models["sol"]) {
    if (piece.name == "scarf") {
      draw_scarf(painter, piece, batches);
    } else {
      Instance instance = look;
      instance.transform = trunk * pose_.joint(piece, gait(blend), blend);
      (is_ghostly ? painter.frame.phantoms : batches).add(piece.mesh, instance);
    }
  }

  draw_tokens(painter);
  for (const float height : {0.35F, 0.95F}) painter.frame.bodies.push_back({feet + skyward * height, 0.42F});

  // By night he brings a little light of his own.
  painter.shine(feet + skyward * 1.6F, 4, painter.hue(Hue::sand), 1.1F * painter.visit.place().stars);

  // A soft spot straight below him shows where a jump will land.
  const Surface below = surface_below(painter.visit.rules(), world, world.sol.at.footing());
  if (below.kind == Surface::Kind::nothing || painter.frame.floor.presence > 0) return;
  const glm::vec3 spot{feet.x, std::min(static_cast<float>(below.height), feet.y) + 0.04F, feet.z};
  Painter::lying_flat(painter.frame.level.glows, spot).dot({}, 0.42F, mist(painter.hue(Hue::slate), 0.55F));
}

}  // namespace rephrased
