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
  std::vector<Cell> cells(targets_.size());
  std::ranges::transform(targets_, cells.begin(), [](const Target& target) { return target.place.cell; });
  pointed_ = hopping_.tick(cells, pointed_, controls, action, context.view().heading());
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
    context.visit.click_queue = {};
    const Puzzle& puzzle = context.visit.puzzle;
    for (const Fixture pick : picks_)
      context.visit.click_queue.append({.kind = Order::Kind::use,
                                        .place = place_of(puzzle.rules(), puzzle.world(), pick),
                                        .fixture = pick,
                                        .must_return = true});
    context.closes = true;
    notices.push_back({Notice::Kind::chosen});
  }
}

}  // namespace rephrased
