#include "frame/sketch.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <utility>

namespace rephrased {

Sketch Sketch::at(Vec2 origin, float scale, float degrees) const {
  const auto axis = [&](Vec2 unit) { return place(turned_clockwise(unit, degrees) * scale) - origin_; };
  return {*out_, place(origin), axis({1, 0}), axis({0, 1})};
}

void Sketch::quad(Corner a, Corner b, Corner c, Corner d, Ink ink) const {
  // Filled where they lie, since copying a vertex that was only just written stalls the processor.
  out_->resize(out_->size() + 6);
  InkVertex* next = &out_->back() - 5;
  const auto put = [&](Corner corner) {
    *next++ = {place(corner.at), corner.uv, ink.colour, static_cast<float>(ink.kind)};
  };
  put(a);
  put(b);
  put(c);
  put(a);
  put(c);
  put(d);
}

void Sketch::patch(Corner low, Corner high, Ink ink) const {
  quad(low, {{high.at.x, low.at.y}, {high.uv.x, low.uv.y}}, high,
       {{low.at.x, high.at.y}, {low.uv.x, high.uv.y}}, ink);
}

void Sketch::dot(Vec2 centre, float radius, Ink ink) const {
  if (ink.colour.a == 0) return;
  patch({centre - Vec2{radius, radius}, {-1, -1}}, {centre + Vec2{radius, radius}, {1, 1}}, ink);
}

void Sketch::band(std::span<const Vec2> points, float width, Ink ink, bool capped) const {
  if (points.size() < 2 || ink.colour.a == 0) return;
  const std::size_t last = points.size() - 1;
  const auto forward = [&](std::size_t i) {
    const Vec2 before = i > 0 ? points[i - 1] : points[capped ? 0 : last - 1];
    const Vec2 after = i < last ? points[i + 1] : points[capped ? last : 1];
    const float run = glm::length(glm::vec2(after.x - before.x, after.y - before.y));
    return run > 0 ? (after - before) * (width / 2 / run) : Vec2{width / 2, 0};
  };
  const auto strip = [&](Vec2 from, Vec2 from_ahead, float from_v, Vec2 to, Vec2 to_ahead, float to_v) {
    const Vec2 from_side{-from_ahead.y, from_ahead.x};
    const Vec2 to_side{-to_ahead.y, to_ahead.x};
    quad({from - from_side, {-1, from_v}}, {to - to_side, {-1, to_v}}, {to + to_side, {1, to_v}},
         {from + from_side, {1, from_v}}, ink);
  };
  Vec2 ahead = forward(0);
  for (std::size_t i = 0; i < last; ++i) {
    const Vec2 behind = std::exchange(ahead, forward(i + 1));
    strip(points[i], behind, 0, points[i + 1], ahead, 0);
  }
  if (!capped) return;
  strip(points[0] - forward(0), forward(0), 1, points[0], forward(0), 0);
  strip(points[last], forward(last), 0, points[last] + forward(last), forward(last), 1);
}

void Sketch::path(std::span<const Vec2> points, float width, Ink ink) const {
  band(points, width, ink, true);
}

void Sketch::line(Vec2 from, Vec2 to, float width, Ink ink) const {
  path(std::array{from, to}, width, ink);
}

void Sketch::arc(Vec2 centre, float radius, float from_bearing, float to_bearing, float width,
                 Ink ink) const {
  const float sweep = to_bearing - from_bearing;
  const int segments = std::max(2, static_cast<int>(std::abs(sweep) / 6));
  std::vector<Vec2> points;
  for (int i = 0; i <= segments; ++i) {
    points.push_back(centre +
                     toward(from_bearing + sweep * static_cast<float>(i) / static_cast<float>(segments)) *
                         radius);
  }
  band(points, width, ink, std::abs(sweep) < 360);
}

void Sketch::box(Vec2 low, Vec2 high, float corner, Ink ink) const {
  if (ink.colour.a == 0) return;
  corner = std::min({corner, (high.x - low.x) / 2, (high.y - low.y) / 2});
  const std::array xs{low.x, low.x + corner, high.x - corner, high.x};
  const std::array ys{low.y, low.y + corner, high.y - corner, high.y};
  constexpr std::array<float, 4> uvs{-1, 0, 0, 1};
  for (std::size_t y = 0; y < 3; ++y) {
    for (std::size_t x = 0; x < 3; ++x) {
      patch({{xs[x], ys[y]}, {uvs[x], uvs[y]}}, {{xs[x + 1], ys[y + 1]}, {uvs[x + 1], uvs[y + 1]}}, ink);
    }
  }
}

void Sketch::wash(Vec2 low, Vec2 high, Colour bottom, Colour top) const {
  if (bottom.a == 0 && top.a == 0) return;
  patch({low, {}}, {high, {}}, {bottom});
  for (const int from_end : {1, 2, 4}) (out_->end() - from_end)->colour = top;
}

void Sketch::letter(Vec2 low, Vec2 high, Vec2 atlas_low, Vec2 atlas_high, Colour colour) const {
  patch({low, atlas_low}, {high, atlas_high}, {colour, Ink::Kind::letter});
}

}  // namespace rephrased
