// The Model Context Protocol, as lines of JSON-RPC. docs/mcp.md lists the tools.
#pragma once

#include <iosfwd>

#include "cli/mcp_tools.hpp"

namespace rephrased {

// Until `in` ends. Each call starts from `usual`, which has the mods and the language.
void serve_mcp(std::istream& in, std::ostream& out, const Request& usual, const RunRequest& run);

}  // namespace rephrased
