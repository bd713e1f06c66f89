#include "solver/graph/bystanders.hpp"

#include <algorithm>
#include <bit>

#include "world/furniture/sensors.hpp"
#include "world/sol/motion.hpp"
#include "world/sol/presence.hpp"
#include "world/sol/space.hpp"
#include "world/things/beat.hpp"
#include "world/things/room.hpp"

namespace rephrased {
namespace {
// More are not worth the lists' cost.
constexpr std::size_t most_bystanders = 64;
}  // namespace

using Fate = Bystanders::Bystander::Fate;

void Bystanders::set_area(std::span<const Footing> footings, std::span<const Footing> dry) {
  dry_ = dry;
  raised_.clear();
  on_ground_.clear();
  for (const Footing footing : footings) {
    if (footing.height == rules_.level.ground.height(footing.cell)) {
      on_ground_.insert(footing.cell);
    } else {
      raised_.push_back(footing);
    }
  }
}

void Bystanders::begin(bool has_shores) {
  is_following_ =
      world_.wave && !world_.sol.perch && !may_chain_beams(rules_.level) && raised_.size() < most_bystanders;
  // A higher drop would outlast a beat.
  has_shores_ = has_shores && !dry_.empty() && rules_.safety.lift <= metre;
  events_seen_ = 0;
  all_.clear();
  followed_.clear();
  disturbed_.clear();
  if (!is_following_) return;
  for (const Footing footing : raised_) all_.push_back({footing, footing});
}

// Whatever has changed is awake.
void Bystanders::find_disturbed(const Events& events) {
  const auto add = [this](Cell cell) {
    if (!disturbed_.insert(cell) || !on_ground_.contains(cell) || !followed_.insert(cell)) return;
    const Footing ground{cell, rules_.level.ground.height(cell)};
    all_.push_back({ground, ground});
  };
  for (const Event& event : std::span(events).subspan(std::min(events.size(), events_seen_))) {
    if (const auto* moved = std::get_if<event::Moved>(&event)) add(moved->from.cell);
  }
  const std::span<const std::uint64_t> awake = world_.things.awake_bits();
  for (std::size_t word = 0; word < awake.size(); ++word) {
    for (std::uint64_t bits = awake[word]; bits != 0; bits &= bits - 1) {
      const auto id = static_cast<ThingId>(word * 64 + std::countr_zero(bits));
      if (id < rules_.sol) add(world_.things[id].cell);
    }
  }
  is_following_ = is_following_ && all_.size() < most_bystanders;
}

void Bystanders::stand_on(Bystander& one) {
  const Surface floor = surface_below(rules_, world_, one.at);
  if (!floor.bears() || floor.height != one.at.height || rules_.level.ground[one.at.cell].gate != no_gate)
    one.fate = Fate::unknown;
  one.has_won = one.has_won || one.at.cell == rules_.level.goal;
  one.mount = floor.thing;
  if (one.mount == ThingId::none) return;
  one.mount_at = place_of(world_.things[one.mount]);
  if (world_.things[one.mount].homing) one.fate = Fate::unknown;
}

void Bystanders::after_wave() {
  // He wakes what he passes, which a script can tell, and which shifts the turn of what is slow.
  for (std::size_t i = 0; i < world_.things.size() && is_following_; ++i) {
    const Thing& thing = world_.things[static_cast<ThingId>(i)];
    is_following_ = thing.effects.empty() || !(thing.is(Power::slowed) || may_notice_sol(rules_, thing));
  }
  if (!is_following_ || is_sol_felt(rules_, world_)) return give_up();
  find_disturbed({});
  for (Bystander& one : all_) {
    if (one.fate == Fate::stands) stand_on(one);
  }
}

// The shores that nothing has come near are left out: whoever has stood there all along fares the same.
void Bystanders::throw_back(std::size_t index, Footing last_resort) {
  const Bystander thrown = all_[index];
  all_[index].fate = Fate::thrown;
  const auto put_down = [&](Footing shore) {
    if (!can_stand(rules_, world_, shore)) shore = last_resort;
    if (std::ranges::any_of(all_, [&](const Bystander& one) {
          return one.fate == Fate::stands && one.at == shore && one.shore == shore &&
                 one.has_won == thrown.has_won;
        }))
      return;
    stand_on(all_.emplace_back(Bystander{thrown.start, shore, Fate::stands, shore, thrown.has_won}));
  };
  if (thrown.shore) return put_down(*thrown.shore);
  if (thrown.has_won) return put_down(last_resort);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as they are put down.
  for (std::size_t i = 0, count = all_.size(); i < count; ++i) {
    const Footing shore = all_[i].start;
    if (!all_[i].shore && std::binary_search(dry_.begin(), dry_.end(), shore)) put_down(shore);
  }
}

void Bystanders::carry(std::size_t index, bool has_gate_moved) {
  Bystander& one = all_[index];
  const Footing now = one.mount == ThingId::none ? one.mount_at : place_of(world_.things[one.mount]);
  if (now == one.mount_at &&
      is_clear(rules_, world_, one.at.cell, one.at.height, one.at.height + headroom(rules_, world_)))
    return stand_on(one);

  const Scope scope{rules_, world_, unseen_};
  place_sol(double_, one.at);
  std::swap(world_.sol, double_);
  if (now != one.mount_at) ride_with(scope, {now.cell - one.mount_at.cell, now.height - one.mount_at.height});
  const Footing takeoff = world_.sol.takeoff;
  make_room_for_sol(scope);
  std::swap(world_.sol, double_);
  unseen_.clear();

  one.at = double_.passing;
  if (!double_.carry) return stand_on(one);
  const Footing last_resort = double_.carry->landing;

  const bool is_plain = has_shores_ && !has_gate_moved && !double_.perch && last_resort != takeoff;
  double_ = {};
  if (is_plain) return throw_back(index, last_resort);
  one.fate = Fate::unknown;
}

void Bystanders::after_beat(const Events& events) {
  if (!is_following_) return;
  const std::span<const Event> fresh = std::span(events).subspan(events_seen_);
  const bool has_gate_moved = has_event<event::GateMoved>(fresh);
  const bool has_new_effects = has_event<event::Affected>(fresh);
  find_disturbed(events);
  events_seen_ = events.size();
  for (std::size_t i = 0, count = all_.size(); i < count && is_following_; ++i) {
    if (all_[i].fate == Fate::stands && disturbed_.contains(all_[i].at.cell)) carry(i, has_gate_moved);
  }
  disturbed_.clear();
  if (has_new_effects) after_wave();
}

}  // namespace rephrased
