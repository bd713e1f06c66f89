// The player's files as JSON text, in the present version; and how each earlier version is read.
#pragma once

#include <stdexcept>

#include "saves/progress.hpp"
#include "saves/settings.hpp"
#include "saves/world_codec.hpp"

namespace rephrased {

inline constexpr int progress_version = 3;
inline constexpr int puzzle_version = world_version;
inline constexpr int settings_version = 1;

// The readers throw one of these.
struct Damaged : std::runtime_error {
  using std::runtime_error::runtime_error;
};
struct TooNew : std::exception {};

std::string write_progress(const Progress& progress);
Progress read_progress(std::string_view text);

std::string write_puzzle(const StoredPuzzle& puzzle);
StoredPuzzle read_puzzle(std::string_view text);

// A setting that cannot be used keeps its default, and adds to `complaints`.
std::string write_settings(const Settings& settings);
Settings read_settings(std::string_view text, std::vector<std::string>& complaints);

}  // namespace rephrased
