// The tools that the MCP server offers. Each is one of the game's commands, with its files given as text.
#pragma once

#include <iosfwd>
#include <nlohmann/json_fwd.hpp>

#include "base/text.hpp"
#include "cli/request.hpp"

namespace rephrased {

// Results go to the first stream, and faults to the second.
using RunRequest = std::function<Exit(const Request&, std::ostream&, std::ostream&)>;

std::vector<std::string_view> tool_names();
nlohmann::json describe_tools();
// `tool` is its place among the names. Wrong arguments give a result that is marked as an error.
nlohmann::json call_tool(std::size_t tool, const nlohmann::json& arguments, Request request,
                         const RunRequest& run);

}  // namespace rephrased
