// What the editor offers for a key.
#pragma once

#include "content/content.hpp"
#include "content/levels/furniture_kinds.hpp"

namespace rephrased {

// For the list of that name, or with none for the level's own keys.
std::span<const Key> keys_of(std::string_view list);

std::vector<std::string> choices_for(const Key& key, const Content& content, const LevelFile& level);

}  // namespace rephrased
