// The places that Sol can walk between, taken as one.
#pragma once

#include <deque>
#include <unordered_map>

#include "solver/budget.hpp"
#include "solver/interner.hpp"
#include "world/sol/presence.hpp"
#include "world/world.hpp"

namespace rephrased {

struct Area {
  std::vector<Footing> footings;  // In order. The first stands for all of them.
  std::vector<Footing> exits;     // One stride away, with no such stride back.
  std::uint64_t plan = 0;         // The hash of the floors that it is in.
  bool has_goal = false;

  Id reach = 0;  // The fixtures that his hand gets to from here, but for runes.

  bool has(Footing footing) const { return std::binary_search(footings.begin(), footings.end(), footing); }
};

// Areas are worked out as they are asked for, and remembered for all worlds with the same floors.
class FloorPlans {
public:
  FloorPlans(const Rules& rules, Budget& budget) : rules_(&rules), budget_(&budget) {}

  // Where Sol is felt, each footing is an area. `world` must not change while `area_at` is used.
  void show(const World& world, bool is_felt);
  // Good until `forget_if_large`.
  const Area& area_at(Footing footing);
  // Null if he cannot stand there.
  const Area* area_if_firm(Footing footing);
  bool is_showing(const Area& area) const { return area.plan == shown_; }
  void forget_if_large();

  // As indices into the rules' fixtures.
  std::span<const Id> fixtures_of(Id reach) const { return reaches_[reach]; }

private:
  struct Place {
    Footing footing;
    int next_in_cell = -1;
    int area = -1;
    const Area* firm_area = nullptr;
    bool is_tested = false;
    int stride_count = -1;  // Until they are known.
    std::array<int, 8> strides{};
  };

  struct Plan {
    std::vector<int> first_in_cell;
    std::vector<Place> places;
    std::deque<Area> areas;
  };

  int place_at(Footing footing);
  void find_strides(int place);
  Area flood(int from);
  void furnish(Area& area);

  const Rules* rules_;
  Budget* budget_;
  const World* world_ = nullptr;
  bool is_felt_ = false;
  std::uint64_t shown_ = 0;
  Plan* plan_ = nullptr;
  std::unordered_map<std::uint64_t, Plan> plans_;
  std::size_t bytes_ = 0;
  Interner reaches_;
};

}  // namespace rephrased
