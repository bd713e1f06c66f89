// Where commands have led. A command first lets the held one go, so states that differ only in what they hold
// need not each try every command.
#pragma once

#include <optional>
#include <unordered_map>

#include "solver/graph/state.hpp"

namespace rephrased {

class SpeechMemo {
public:
  // Opens the page for all states that are so alike, once they have let go.
  void turn_to(std::uint64_t likeness, std::size_t commands);

  std::optional<std::span<const Edge>> find(std::size_t command) const;
  void keep(std::size_t command, std::span<const Edge> edges);

private:
  struct Entry {
    Id first = no_id;
    Id count = 0;
  };

  std::unordered_map<std::uint64_t, std::size_t> pages_;  // The first entry of each.
  std::size_t page_ = 0;
  std::vector<Entry> entries_;
  std::vector<Edge> edges_;
};

}  // namespace rephrased
