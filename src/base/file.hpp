// Whole-file reads, and writes that a crash cannot tear. Every name is UTF-8.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/fault.hpp"

namespace rephrased {

using Path = std::filesystem::path;

inline constexpr std::size_t largest_file_mib = 8;

Path to_path(std::string_view name);
std::string to_text(const Path& path);
// In lower case, with its dot.
std::string extension_of(const Path& path);

// A file over the size limit is refused without being read.
std::optional<std::string> read_file(const Path& path, Faults& faults,
                                     std::size_t most_mib = largest_file_mib);
// The same, as plain_lines has it. One that is not UTF-8 is refused.
std::optional<std::string> read_text_file(const Path& path, Faults& faults);

// The files in a folder that end in `extension`, sorted by name; both in any letter case.
std::vector<Path> list_files(const Path& folder, std::string_view extension);

// Leaves either the old file or the whole new one, even if the power fails. Makes missing folders.
std::optional<Fault> write_file(const Path& path, std::string_view bytes);

// Tries again for about a third of a second while the error is one that another program causes by holding a
// file, as a virus scanner does on Windows.
std::error_code retry_while_held(const std::function<std::error_code()>& attempt);

// The folders in a folder, sorted by name, less those whose names begin with a dot.
std::vector<Path> list_folders(const Path& folder);
// Once links and ".." have been followed.
bool lies_within(const Path& path, const Path& folder);

}  // namespace rephrased
