// The worlds that Rewind goes back to. Only the newest is whole: each other keeps the things that differ
// from the one after it. Copies share their steps.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "world/world.hpp"

namespace rephrased {

class History {
public:
  bool empty() const { return !newest_; }
  std::size_t size() const { return newest_ ? older_.size() + 1 : 0; }

  void push(World world);
  // There must be one.
  World pop();

private:
  struct Change {
    ThingId id = ThingId::none;
    Matter matter;
    std::uint32_t effect_count = 0;
  };

  struct Step {
    World world;  // With no things.
    std::vector<Change> changes;
    std::vector<Effect> effects;  // Of each change in turn.
    std::vector<std::uint64_t> awake;
  };

  using Plain = std::pair<std::optional<World>, std::vector<std::shared_ptr<const Step>>>;

public:
  Plain plain() const { return {newest_, older_}; }
  static History from_plain(Plain plain) {
    History history;
    std::tie(history.newest_, history.older_) = std::move(plain);
    return history;
  }

private:
  std::optional<World> newest_;
  std::vector<std::shared_ptr<const Step>> older_;
};

}  // namespace rephrased
