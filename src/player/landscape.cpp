#include "player/landscape.hpp"

namespace rephrased {

namespace {

constexpr float seen_within = 26;  // Metres from a border.
constexpr float blended_within = 7;
constexpr float misty_within = 3;

float metres_to_border(const LevelFile& level, Side side, float x) {
  return side == Side::west ? x - 1 : static_cast<float>(level.terrain.width - 1) - x;
}

void blend_air(Frame& frame, const Frame& other, float amount) {
  for (std::size_t i = 0; i < frame.palette.colours.size(); ++i)
    frame.palette.colours[i] = blend(frame.palette.colours[i], other.palette.colours[i], amount);
  frame.to_sun = glm::normalize(glm::mix(frame.to_sun, other.to_sun, amount));
  frame.grade = {blend(frame.grade.shade, other.grade.shade, amount),
                 blend(frame.grade.light, other.grade.light, amount),
                 glm::mix(frame.grade.contrast, other.grade.contrast, amount),
                 glm::mix(frame.grade.saturation, other.grade.saturation, amount)};
  frame.surround.stars = glm::mix(frame.surround.stars, other.surround.stars, amount);
  frame.surround.level_low = glm::mix(frame.surround.level_low, other.surround.level_low, amount);
  frame.surround.level_size = glm::mix(frame.surround.level_size, other.surround.level_size, amount);
  frame.vividness.inside = glm::mix(frame.vividness.inside, other.vividness.inside, amount);
  frame.vividness.outside = glm::mix(frame.vividness.outside, other.vividness.outside, amount);
}

}  // namespace

void Landscape::cross() {
  const Neighbour& left = game_->neighbours().front();
  auto ready = beside_.extract(game_->level().get());
  Scene entered = ready ? std::move(ready.mapped()) : Scene(game_->view(), store_.get(game_->level()));
  entered.take_over(own_, outward(left.offset));
  beside_.clear();
  beside_.emplace(left.visit.level.get(), std::exchange(own_, std::move(entered)));
  origin_ -= outward(left.offset);
}

void Landscape::observe(const Neighbour& neighbour) {
  const SharedLevel& level = neighbour.visit.level;
  const bool is_near =
      metres_to_border(*game_->level(), neighbour.side, to_metres(game_->world().sol.at).x) < seen_within;
  const std::shared_ptr<const LevelMeshes> meshes =
      is_near || store_.is_background() ? store_.ask_for(level) : nullptr;
  if (!is_near) {
    beside_.erase(level.get());
  } else if (meshes) {
    const VisitView visit = game_->view_of(neighbour);
    beside_.try_emplace(level.get(), visit, meshes)
        .first->second.observe_beside(visit, own_, -outward(neighbour.offset));
  }
}

Feedback Landscape::observe() {
  if (has_notice(game_->notices(), Notice::Kind::level_entered)) {
    beside_.clear();
    own_ = Scene(game_->view(), store_.get(game_->level()));
    origin_ = {};
  } else if (has_notice(game_->notices(), Notice::Kind::region_crossed)) {
    cross();
  }
  walking_.follow(game_->view().in<WalkMode>() && game_->world().sol.velocity != Point{}, 14);
  Feedback feedback = own_.observe(game_->view());
  if (game_->level()->is_region) store_.ask_for(game_->level());
  for (const Neighbour& neighbour : game_->neighbours()) observe(neighbour);
  return feedback;
}

Frame Landscape::compose(Pixels screen, float blend) const {
  Frame frame = own_.compose(game_->view(), screen, blend);
  for (const Neighbour& neighbour : game_->neighbours()) {
    const auto scene = beside_.find(neighbour.visit.level.get());
    if (scene == beside_.end()) continue;
    Frame other = scene->second.compose(game_->view_of(neighbour), screen, blend);
    shift(other, outward(neighbour.offset));
    add_level(frame, other);
    // At the border each has half, so nothing jumps as he crosses. Sea cannot be blended with cloud, so mist
    // hides that.
    const float metres =
        metres_to_border(*game_->level(), neighbour.side, to_metres(game_->world().sol.at).x);
    if (other.surround.kind != frame.surround.kind)
      frame.mist = 0.9F * walking_.at(blend) * (1 - smooth(metres / misty_within));
    if (metres < blended_within) blend_air(frame, other, 0.5F * (1 - smooth(metres / blended_within)));
  }
  return frame;
}

}  // namespace rephrased
