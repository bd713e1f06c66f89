// A world as a list of whole numbers, and back. Things are written only where they differ from an earlier
// world. The order of the numbers is part of the save format.
#pragma once

#include <functional>

#include "world/fields.hpp"

namespace rephrased {

// What `since` counts in world/fields.hpp.
inline constexpr int world_version = 2;

Numbers encode_world(const World& world, const World& earlier);

// `word_for` gives today's id for a stored one, or none if it cannot. Nothing, if the numbers are no such
// world.
std::optional<World> decode_world(const Numbers& numbers, int version, const World& earlier,
                                  const std::function<WordId(std::size_t)>& word_for);

}  // namespace rephrased
