#include "scene/furniture/inlay.hpp"

#include "scene/furniture/link_route.hpp"

namespace rephrased {

Inlay::Inlay(const Ground& ground, Footing from, Footing to, std::size_t number, std::set<Cell>& inlaid) {
  constexpr std::array colours{rgb(0xffc45c), rgb(0x7fe0e8), rgb(0xff9484), rgb(0xc4a8ff)};
  colour_ = colours[number % colours.size()];
  const std::vector<Cell> route = route_of_link(ground, from.cell, to.cell, inlaid);
  // One that must share cells with another runs beside it.
  const auto shared = std::ranges::count_if(route, [&](Cell cell) { return inlaid.contains(cell); });
  const glm::vec3 lane = shared > 2 ? glm::vec3(0.24F, 0, 0.24F) : glm::vec3();
  const auto on_ground = [&](Cell cell) {
    const int height = ground.is_void(cell) ? (cell == from.cell ? from : to).height : ground.height(cell);
    // Over shallows it stands proud of the water.
    return middle_of(cell, static_cast<float>(height) + (ground[cell].marked_water ? 0.06F : 0)) + lane;
  };
  end_ = on_ground(from.cell);
  std::size_t last = 0;
  for (std::size_t i = 1; i < route.size(); ++i) {
    if (ground.is_void(route[i]) && route[i] != to.cell) continue;
    const glm::vec3 next = on_ground(route[i]);
    if (i > last + 1) {
      run("link_channel", end_ + outward(route[last + 1] - route[last]) * 0.36F);
      hang_chain(next + outward(route[i - 1] - route[i]) * 0.36F);
    } else if (std::abs(next.y - end_.y) > 0.5F) {
      cross_edge(next);
    } else {
      run("link_channel", glm::mix(end_, next, 0.5F));
    }
    run("link_channel", next);
    if (i + 1 < route.size() && route[i + 1] - route[i] != route[i] - route[i - 1]) stand("link_joint");
    last = i;
  }
  inlaid.insert(route.begin(), route.end());
}

// A model that is a metre long, along z, is stretched from the end so far.
void Inlay::run(const char* model, glm::vec3 to, float roll) {
  const glm::vec3 way = to - end_;
  const float span = glm::length(way);
  const glm::vec3 turn(-std::asin(std::clamp(way.y / span, -1.0F, 1.0F)) / degree,
                       std::atan2(way.x, way.z) / degree, roll);
  stretches_.push_back({model, placed(end_ + way / 2.0F, turn, {1, 1, span}), length_});
  length_ += span;
  end_ = to;
}

void Inlay::stand(const char* model) {
  stretches_.push_back({model, placed(end_), length_});
}

void Inlay::hang_chain(glm::vec3 to) {
  constexpr float link_length = 0.2F;
  const glm::vec3 hook = skyward * 0.3F;
  const glm::vec3 from = end_;
  const float span = glm::distance(from, to);
  const int links = static_cast<int>(span / link_length) + 1;
  stand("link_post");
  end_ += hook;
  for (int i = 1; i <= links; ++i) {
    const float part = static_cast<float>(i) / static_cast<float>(links);
    run("link_chain", glm::mix(from, to, part) + hook - skyward * (0.6F * span * part * (1 - part)),
        i % 2 == 0 ? 45 : -45);
  }
  end_ = to;
  stand("link_post");
}

// The pipe stands clear of the cliff, which bulges.
void Inlay::cross_edge(glm::vec3 next) {
  const glm::vec3 edge = glm::mix(end_, next, next.y > end_.y ? 0.29F : 0.71F);
  run("link_channel", {edge.x, end_.y, edge.z});
  stand("link_joint");
  run("link_pipe", {edge.x, next.y, edge.z});
  stand("link_joint");
}

// Each model has a piece named "lit" and one named "unlit". The light runs from the start, and pulses that
// way.
void Inlay::draw(const Painter& painter) const {
  const float filled = live(painter.blend) * (length_ + 0.01F);
  for (const auto& [model, where, along] : stretches_) {
    const float pulse = 0.95F + 0.3F * std::sin(along * 2.2F - painter.seconds() * 5);
    for (const Piece& piece : painter.models[model]) {
      const bool is_lit = along < filled;
      if (piece.name == (is_lit ? "unlit" : "lit")) continue;
      const Colour own = is_lit ? faded(blend(colour_, Colour{}, 0.5F * pulse - 0.3F), 0.93F)
                                : faded(shaded(colour_, 0.62F), 0.85F);
      painter.frame.level.solids.add(piece.mesh,
                                     {where, piece.name.ends_with("lit") ? own : Colour{0, 0, 0, 0}, pulse});
    }
  }
}

}  // namespace rephrased
