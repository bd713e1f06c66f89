// A mode is a small type with the members that ModeLike names. modes.hpp lists them all, and a visit has a
// stack of them.
#pragma once

#include <concepts>

#include "game/modes/prompts.hpp"
#include "game/notice.hpp"
#include "input/bindings.hpp"

namespace rephrased {

struct ModeContext;
class VisitView;

template <class T>
concept ModeLike = requires(T mode, ModeContext& context, const VisitView& visit) {
  { mode.name() } -> std::same_as<std::string_view>;  // In the state.
  { mode.layers(visit) } -> std::same_as<Layers>;
  { mode.shows_cursor(visit) } -> std::same_as<bool>;
  { mode.prompts(visit) } -> std::same_as<Prompts>;
  mode.tick(context);
};

}  // namespace rephrased
