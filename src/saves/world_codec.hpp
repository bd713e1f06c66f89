// A world as a list of whole numbers, and back. Things are written only where they differ from an earlier
// world. The order of the numbers is part of the save format.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "world/world.hpp"

namespace rephrased {

std::vector<std::int64_t> encode_world(const World& world, const World& earlier);

// `word_for` gives today's id for a stored one, or none if it cannot. Nothing, if the numbers are no such
// world.
std::optional<World> decode_world(std::span<const std::int64_t> numbers, const World& earlier,
                                  const std::function<WordId(std::size_t)>& word_for);

}  // namespace rephrased
