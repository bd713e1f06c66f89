#include "game/modes/click_mode.hpp"

#include <algorithm>

#include "game/modes/mode_context.hpp"
#include "solver/walking/reach.hpp"

namespace rephrased {

ClickMode::ClickMode(const Rules& rules, const World& world) {
  const std::set<Footing> footings = round_trips(rules, world);
  for (const Fixture fixture : rules.fixtures()) {
    // An empty slot is offered too, for the stone that he will be carrying by then.
    const bool is_slot = fixture.kind == Fixture::Kind::slot;
    const bool is_usable = is_slot ? rules.level.slots[fixture.index].takes_stones()
                                   : fixture.kind != Fixture::Kind::unlock && offer_of(rules, world, fixture);
    const Footing place = place_of(rules, world, fixture);
    bool is_reached = false;
    for (const Cell side : here_and_beside) {
      for (int rise = -1; rise <= 1; ++rise) {
        const Footing from{place.cell + side, place.height + rise};
        is_reached = is_reached || (footings.contains(from) && is_in_reach(rules, world, from, fixture));
      }
    }
    const bool is_secret = fixture.kind == Fixture::Kind::rune && rules.level.runes[fixture.index].is_hidden;
    if (is_usable && is_reached && !is_secret) targets_.push_back({fixture, place});
  }
  const auto distance = [&world](const Target& target) {
    return steps_between(target.place.cell, world.sol.at.cell());
  };
  pointed_ = static_cast<int>(std::ranges::min_element(targets_, {}, distance) - targets_.begin());
}

// To the nearest that lies that way on screen, counting a distance to the side double.
void ClickMode::hop(Vec2 way, float camera_heading) {
  std::optional<std::pair<float, int>> best;
  for (int i = 0; i < std::ssize(targets_); ++i) {
    const Cell away = targets_[i].place.cell - targets_[pointed_].place.cell;
    const Vec2 on_screen =
        turned_clockwise({static_cast<float>(away.x), static_cast<float>(-away.y)}, -camera_heading);
    const float along = away == Cell{} && i > pointed_ ? 0.1F : dot(on_screen, way);
    const float cost = along + 2 * std::abs(dot(on_screen, {way.y, -way.x}));
    if (along > 0.01F && (!best || cost < best->first)) best = {cost, i};
  }
  if (best) pointed_ = best->second;
}

void ClickMode::open(ModeContext& context) {
  const Puzzle& puzzle = context.visit.puzzle;
  if (can_act(puzzle.rules(), puzzle.world())) {
    if (ClickMode mode(puzzle.rules(), puzzle.world()); !mode.targets_.empty())
      context.opens = std::move(mode);
  }
  context.notice(context.opens ? Notice::Kind::chosen : Notice::Kind::refused);
}

Prompts ClickMode::prompts(const VisitView& /*visit*/) const {
  using enum Action;
  if (picks_.empty())
    return {choosing_prompt(), {{accept}, "prompt.pick", WordId::none, true}, {{click_mode}, "prompt.close"}};
  return {choosing_prompt(),
          {{accept}, "prompt.pick"},
          {{back}, "prompt.undo"},
          {{click_mode}, "prompt.go", WordId::none, true}};
}

void ClickMode::tick(ModeContext& context) {
  const Controls& controls = context.controls();
  const std::optional<Action> action = context.action;
  Notices& notices = context.notices;
  const int before = pointed_;
  for (const std::optional<Action> move : {navigation_.update(controls), action}) {
    if (const auto side = move ? place_in_run(*move, Action::up, 4) : std::nullopt)
      hop(toward(90 * static_cast<float>(*side)), controls.camera_heading());
  }
  const raw::Pointer& pointer = controls.pointer();
  const bool is_over = pointer.over == raw::Pointer::Over::item && pointer.item < std::ssize(targets_);
  if (is_over && (controls.pointer_moved() || action == Action::click)) pointed_ = pointer.item;
  if (pointed_ != before) notices.push_back({Notice::Kind::cursor_moved});

  if (action == Action::accept || (action == Action::click && is_over)) {
    notices.push_back({picks_.size() < most_clicks ? Notice::Kind::chosen : Notice::Kind::refused});
    if (picks_.size() < most_clicks) picks_.push_back(targets_[pointed_].fixture);
  } else if (action == Action::back && !picks_.empty()) {
    picks_.pop_back();
    notices.push_back({Notice::Kind::stroke_undone});
  } else if (action == Action::click_mode) {
    context.visit.click_queue = ClickQueue(picks_);
    context.closes = true;
    notices.push_back({Notice::Kind::chosen});
  }
}

}  // namespace rephrased
