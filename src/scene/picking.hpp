// What lies under a point of the picture, in the level.
#pragma once

#include "frame/frame.hpp"
#include "game/visit/visit_view.hpp"

namespace rephrased {

// Sol himself is looked through, so that he never stands in the way of a click.
raw::Pointer pick_in_level(const VisitView& visit, const View& view, std::span<const Pickable> pickables,
                           Vec2 point, Vec2 canvas);

}  // namespace rephrased
