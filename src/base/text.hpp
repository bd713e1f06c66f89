// Text as people type it: any letter case, stray spaces, any line ends, the odd slip.
#pragma once

#include <fmt/format.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace rephrased {

// Only ASCII letters change, whatever the locale.
std::string to_upper(std::string_view text);
std::string to_lower(std::string_view text);

std::string_view trim(std::string_view text);
// Less the mark that Windows puts at the start of a file.
std::string_view without_byte_order_mark(std::string_view text);

// Less that mark, and with "\n" for each line end, whether Windows or an old Mac wrote it.
std::string plain_lines(std::string_view text);

// Every piece, empty ones too, each trimmed.
std::vector<std::string_view> split(std::string_view text, char separator);

// Those that are not empty, each trimmed.
std::vector<std::string> lines_of(std::string_view text);
// The runs of text between spaces and tabs.
std::vector<std::string_view> split_words(std::string_view text);

using Names = std::span<const std::string_view>;

// Where `name` stands among `names`, ignoring letter case and outer spaces.
std::optional<std::size_t> find_name(std::string_view name, Names names);

// In quotes, cut short if long, with control characters made visible: safe to put in a message.
std::string quote(std::string_view text);

// The letters to add, drop or change to make one from the other.
std::size_t edit_distance(std::string_view a, std::string_view b);

// `unknown KIND "name"; did you mean "nearest"?`
std::string unknown_name(std::string_view kind, std::string_view name, Names names);

std::string to_base64(std::string_view bytes);

}  // namespace rephrased
