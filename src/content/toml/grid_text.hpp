// A map typed as rows of characters. Indents, trailing spaces and empty rows mean nothing.
#pragma once

#include "content/toml/document.hpp"

namespace rephrased {

inline constexpr int largest_side = 256;

// The rows in lower case, if they are of one length, within the limit, and use only `allowed`.
// `legend` explains those characters, for the message.
std::optional<std::vector<std::string>> read_grid(const Value& value, std::string_view allowed,
                                                  std::string_view legend);

}  // namespace rephrased
