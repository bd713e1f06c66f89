#include "scene/sol/sol_pose.hpp"

#include <cmath>

#include "base/match.hpp"

namespace rephrased {

namespace {

constexpr int sitting_after = to_ticks(15);

float swing_of(SolPose::Gait gait) {
  return std::sin(gait.stride * pi) * std::sqrt(std::max(gait.pace, 0.0F)) * smooth(gait.pace * 8);
}

}  // namespace

void SolPose::observe(const VisitView& visit, bool is_drawing, float pace, float gaze) {
  const World& world = visit.world();
  const auto reach = [this] { reach_left_ = to_ticks(0.35); };
  for (const Event& event : visit.events()) {
    match(
        event, [&](const event::Jumped&) { squash_.kick(-0.12F); },
        [&](const event::Landed& landed) { squash_.kick(static_cast<float>(landed.speed) / 1000); },
        [&](const event::WordPlayed&) { reach(); }, [&](const event::StoneSet&) { reach(); },
        [&](const event::StoneTaken&) { squash_.kick(0.16F); }, [&](const event::StoneSplit&) { reach(); },
        [&](const event::Won&) { cheer_left_ = to_ticks(1.6); },
        [&](const event::DrawingUnlocked&) { cheer_left_ = to_ticks(1.1); }, [](const auto&) {});
  }
  reach_left_ = std::max(reach_left_ - 1, 0);
  cheer_left_ = std::max(cheer_left_ - 1, 0);
  const bool is_still = pace < 0.05F && world.sol.grounded && !world.watching && !is_drawing &&
                        reach_left_ == 0 && !visit.is_teetering();
  idle_ = is_still && !visit.is_at_title() && world.sol.stone == no_stone ? idle_ + 1 : 0;

  // At the opening he lies asleep, sits up, and stands.
  const std::int64_t woken = visit.is_opening() && is_still ? world.tick : waking_ticks;
  const bool is_asleep = woken < waking_ticks * 2 / 5;
  if (is_asleep && woken == 0) weights_[index_of(Motion::lying)] = Spring(1.0F);

  const bool is_aloft = !world.sol.grounded && !world.sol.carry;
  const std::array wanted{is_aloft && world.sol.velocity.z > 0,
                          is_aloft && world.sol.velocity.z <= 0,
                          world.sol.stone != no_stone,
                          (world.wave && world.wave->command) || is_drawing,
                          reach_left_ > 0,
                          (cheer_left_ > 0 && pace < 0.5F),
                          world.sol.carry.has_value(),
                          visit.is_teetering(),
                          !is_asleep && (idle_ > sitting_after || woken < waking_ticks * 4 / 5),
                          is_asleep};
  for (std::size_t i = 0; i < weights_.size(); ++i)
    weights_[i].follow(wanted[i] ? 1 : 0, i >= index_of(Motion::sitting) && is_still ? 0.1F : 0.42F);
  squash_.follow(0, 0.4F, 0.6F);
  gaze_.follow(std::clamp(gaze, -65.0F, 65.0F), 0.2F);
}

// Under a stone he waddles, and trembles when he stands.
float SolPose::roll(Gait gait, float blend) const {
  const float carrying = weight(Motion::carrying, blend);
  const float tremble =
      (1 - gait.pace) * (2.2F * std::sin(gait.seconds * 2.6F) + 0.5F * std::sin(gait.seconds * 31));
  return swing_of(gait) * (2.5F + 4.5F * carrying) + carrying * tremble + gait.bank * (1 - 0.5F * carrying) +
         weight(Motion::tumbling, blend) * 14 * std::sin(gait.seconds * 13);
}

glm::mat4 SolPose::body(Gait gait, float blend) const {
  const float swing = swing_of(gait);
  const float carrying = weight(Motion::carrying, blend);
  const float squash = squash_.at(blend) + 0.08F * carrying;
  const float sitting = weight(Motion::sitting, blend);
  const float lying = weight(Motion::lying, blend);
  const float hop = weight(Motion::cheering, blend) * 0.2F * std::abs(std::sin(gait.seconds * 7));
  const float lean = (gait.pace * 9 + gait.surge) * (1 - carrying) + weight(Motion::reaching, blend) * 12 -
                     sitting * 10 - lying * 84 - weight(Motion::tumbling, blend) * 30 +
                     weight(Motion::teetering, blend) * (20 + 5 * std::sin(gait.seconds * 9));
  // His hips drop as his legs part, so that a foot stays down. Only at a run, unladen, do both leave the
  // ground.
  const float hips = swing * swing * (0.15F * gait.pace * gait.pace * (1 - carrying) - 0.11F);
  return placed({0, hips + hop - sitting * 0.22F + lying * 0.16F, lying * 0.4F}, {lean, 0, roll(gait, blend)},
                {1 + squash * 0.6F, 1 - squash + std::sin(gait.seconds * 2.2F) * 0.008F, 1 + squash * 0.6F});
}

// `side` is 1 for the left. The turn about x is forward and back, and about z out to the side.
glm::vec3 SolPose::arm(float side, Gait gait, float blend) const {
  glm::vec2 angles(-side * swing_of(gait) * 55, 14 + 2 * std::sin(gait.seconds * 2.2F));
  const auto take = [&](Motion motion, glm::vec2 pose) {
    angles = glm::mix(angles, pose, weight(motion, blend));
  };
  take(Motion::sitting, {28, 24});
  take(Motion::teetering, {40 + 35 * std::sin(gait.seconds * 13 + side), 75});
  take(Motion::rising, {side * 40, 50});
  take(Motion::falling, {0, 115});
  take(Motion::speaking, {-12, 92});
  take(Motion::reaching, side < 0 ? glm::vec2(-125, 6) : glm::vec2(25, 20));
  take(Motion::cheering, {0, 148 + 10 * std::sin(gait.seconds * 14)});
  take(Motion::tumbling, {side * 60 * std::sin(gait.seconds * 20), 100});
  take(Motion::carrying, {0, 166});
  return {angles.x, 0, side * angles.y};
}

glm::vec3 SolPose::leg(float side, Gait gait, float blend) const {
  const float kick = weight(Motion::tumbling, blend) * 45 * std::sin(gait.seconds * 18);
  const float leap = weight(Motion::rising, blend) * 48 + weight(Motion::falling, blend) * 14;
  const float sitting = weight(Motion::sitting, blend);
  return {side * (swing_of(gait) * 52 + leap + kick) - sitting * 78, side * sitting * 14, 0};
}

glm::mat4 SolPose::joint(const Piece& piece, Gait gait, float blend) const {
  const float side = piece.name.ends_with("left") ? 1 : -1;
  if (piece.name.starts_with("leg")) {
    const float lift = 0.09F * gait.pace * std::max(-side * std::cos(gait.stride * pi), 0.0F);
    return placed({0, lift, 0}) * piece.posed(leg(side, gait, blend));
  }
  if (piece.name.starts_with("arm")) {
    // A child's arms do not reach over his head unless they stretch.
    const float carrying = weight(Motion::carrying, blend);
    return placed(piece.pivot + glm::vec3(side * 0.07F, 0.05F, 0) * carrying, arm(side, gait, blend),
                  {1, 1 + 0.9F * carrying, 1}) *
           placed(-piece.pivot);
  }
  if (!piece.name.starts_with("head")) return glm::mat4(1);

  const float upward =
      weight(Motion::carrying, blend) + weight(Motion::cheering, blend) * 2 + weight(Motion::sitting, blend);
  const float wander = (1 - gait.pace - weight(Motion::lying, blend)) * 14 * std::sin(gait.seconds * 0.6F);
  const glm::mat4 head = piece.posed({-10 - gait.pace * 6 - upward * 6, wander + gaze_.at(blend), 0});
  if (piece.name != "head_eyes") return head;
  const float blink = swell(std::fmod(gait.seconds + 1, 3.7F), 0, 0.05F, 0.18F, 0.08F);
  const float lids = 1 - 0.85F * std::max(blink, weight(Motion::lying, blend));
  return head * placed(piece.middle, {}, {1, lids, 1}) * placed(-piece.middle);
}

}  // namespace rephrased
