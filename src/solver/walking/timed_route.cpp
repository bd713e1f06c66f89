#include "solver/walking/timed_route.hpp"

#include <algorithm>
#include <deque>
#include <queue>
#include <set>

#include "base/hash.hpp"
#include "world/sol/space.hpp"

namespace rephrased {

namespace {
constexpr std::size_t most_trials = 6000;
constexpr int longest_stride_ticks = 100;

bool stays_safe(const Rules& rules, World& world, const Intent& intent) {
  step(rules, world, intent);
  return !world.sol.carry;
}

bool try_footwork(const Rules& rules, World& world, const std::optional<Stride>& stride) {
  for (int tick = 0; tick < longest_stride_ticks; ++tick) {
    const bool is_done = stride ? has_arrived(world.sol, stride->to) : tick >= timed_wait_ticks;
    if (is_done && can_act(rules, world) && underfoot(rules, world).bears()) return true;
    if (!stays_safe(rules, world, stride ? steer(world.sol, *stride) : Intent{})) return false;
  }
  return false;
}

// Those that he could take now, or that will be there by the time he lands.
std::vector<Stride> strides_to_try(const Rules& rules, World world) {
  const Footing from = world.sol.at.footing();
  std::vector<Stride> strides;
  Events unseen;
  for (int beat = 0; beat <= 2; ++beat) {
    for (const Cell side : four_sides) {
      for (const auto& stride :
           {step_toward(rules, world, from, side), leap_toward(rules, world, from, side)}) {
        if (stride && std::ranges::count(strides, stride->to, &Stride::to) == 0) strides.push_back(*stride);
      }
    }
    if (!world.things.any_awake()) break;
    take_beat({rules, world, unseen});
  }
  return strides;
}

std::uint64_t situation_of(const World& world) {
  const Footing footing = world.sol.at.footing();
  Hash hash;
  hash.add(footing.cell.x, footing.cell.y, footing.height,
           world.things.any_awake() ? world.until_beat / timed_wait_ticks + (world.is_offbeat ? 4 : 0) : -1);
  for (std::size_t i = 0; i < world.things.size(); ++i)
    hash.add(hash_of(world.things[static_cast<ThingId>(i)]));
  for (const DeviceProgress& device : world.devices) hash.add(device.state, device.beats);
  return hash.value();
}
}  // namespace

std::optional<Footwork> find_timed_route(const Rules& rules, const World& world, const Destination& is_end) {
  return search_timed_route(rules, world, is_end, std::numeric_limits<Work>::max()).route;
}

TimedRouteSearch search_timed_route(const Rules& rules, const World& world, const Destination& is_end,
                                    Work most) {
  const Work work_for_a_choice = 500 + 12 * world.things.size();
  Work spent = 0;
  struct Trial {
    World world;
    std::size_t from = 0;
    std::optional<Stride> by;
  };
  using Entry = std::pair<std::int64_t, std::size_t>;
  std::deque<Trial> trials{{world}};
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  std::set<std::uint64_t> seen{situation_of(world)};

  for (open.emplace(0, 0); !open.empty() && trials.size() < most_trials;) {
    const std::size_t index = open.top().second;
    open.pop();
    const World& here = trials[index].world;
    if (is_end(here, here.sol.at.footing())) {
      Footwork footwork;
      for (std::size_t i = index; i != 0; i = trials[i].from)
        footwork.push_back({trials[i].by, trials[i].world.tick, trials[i].world.sol.at.footing()});
      std::ranges::reverse(footwork);
      return {footwork};
    }

    std::vector<std::optional<Stride>> choices{std::nullopt};
    std::ranges::copy(strides_to_try(rules, here), std::back_inserter(choices));
    if ((spent += choices.size() * work_for_a_choice) > most) return {.is_cut_short = true};
    for (const std::optional<Stride>& choice : choices) {
      World next = here;
      if (!try_footwork(rules, next, choice) || !seen.insert(situation_of(next)).second) continue;
      open.emplace(next.tick, trials.size());
      trials.push_back({std::move(next), index, choice});
    }
  }
  return {};
}

}  // namespace rephrased
