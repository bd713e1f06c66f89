#include "cli/mcp.hpp"

#include <istream>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/version.hpp"

namespace rephrased {
namespace {

using nlohmann::json;

constexpr std::size_t longest_message_mib = 16;
constexpr std::array<std::string_view, 4> protocol_versions{"2025-11-25", "2025-06-18", "2025-03-26",
                                                            "2024-11-05"};

enum class RpcError : std::int16_t {
  parse = -32700,
  invalid_request = -32600,
  no_method = -32601,
  invalid_params = -32602
};

json rpc_failure(const json& id, RpcError code, const std::string& message) {
  return {
      {"jsonrpc", "2.0"}, {"id", id}, {"error", {{"code", static_cast<int>(code)}, {"message", message}}}};
}

const json& member_of(const json& object, const char* key) {
  static const json absent;
  return object.is_object() && object.contains(key) ? object[key] : absent;
}

std::string text_in(const json& object, const char* key) {
  const json& value = member_of(object, key);
  return value.is_string() ? value.get<std::string>() : "";
}

json greeting(const json& params) {
  const std::size_t version = find_name(text_in(params, "protocolVersion"), protocol_versions).value_or(0);
  return {{"protocolVersion", protocol_versions[version]},
          {"capabilities", {{"tools", json::object()}}},
          {"serverInfo", {{"name", "rephrased"}, {"version", game_version}}},
          {"instructions",
           "Tools for making levels of Rephrased, a puzzle game about sentences. Content is read afresh for "
           "each call."}};
}

// Null for a message that wants no answer.
json answer_to(const json& message, const Request& usual, const RunRequest& run) {
  const json& id = member_of(message, "id");
  const std::string method = text_in(message, "method");
  const json& params = member_of(message, "params");
  if (message.contains("result") || message.contains("error") || (!method.empty() && !message.contains("id")))
    return {};
  if (!id.is_string() && !id.is_number())
    return rpc_failure({}, RpcError::invalid_request, "a request needs an id that is text or a number");
  if (method.empty() || text_in(message, "jsonrpc") != "2.0")
    return rpc_failure(id, RpcError::invalid_request, "this is no JSON-RPC 2.0 request");

  const auto success = [&id](json result) {
    return json{{"jsonrpc", "2.0"}, {"id", id}, {"result", std::move(result)}};
  };
  if (method == "initialize") return success(greeting(params));
  if (method == "ping") return success(json::object());
  if (method == "tools/list") return success({{"tools", describe_tools()}});
  if (method != "tools/call")
    return rpc_failure(id, RpcError::no_method, fmt::format("there is no method {}", quote(method)));

  const std::string name = text_in(params, "name");
  const std::vector<std::string_view> names = tool_names();
  const std::optional<std::size_t> tool = find_name(name, names);
  if (!tool) return rpc_failure(id, RpcError::invalid_params, unknown_name("tool", name, names));
  return success(call_tool(*tool, member_of(params, "arguments"), usual, run));
}

json answer_line(std::string_view line, const Request& usual, const RunRequest& run) {
  const json message = json::parse(line, nullptr, false);
  if (message.is_discarded()) return rpc_failure({}, RpcError::parse, "the line is not JSON");
  if (!message.is_array() || message.empty()) return answer_to(message, usual, run);
  json answers;
  for (const json& each : message) {
    if (json answer = answer_to(each, usual, run); !answer.is_null()) answers.push_back(std::move(answer));
  }
  return answers;
}

// False at the end. A line that is too long is cut off just past the limit.
bool read_line(std::istream& in, std::string& line) {
  line.clear();
  for (char letter = 0; in.get(letter) && letter != '\n';) {
    if (line.size() <= longest_message_mib << 20) line += letter;
  }
  return in || !line.empty();
}

}  // namespace

void serve_mcp(std::istream& in, std::ostream& out, const Request& usual, const RunRequest& run) {
  for (std::string line; read_line(in, line);) {
    if (trim(line).empty()) continue;
    const json answer =
        line.size() > longest_message_mib << 20
            ? rpc_failure({}, RpcError::invalid_request,
                          fmt::format("the message is over the limit of {} MiB", longest_message_mib))
            : answer_line(line, usual, run);
    if (!answer.is_null())
      out << answer.dump(-1, ' ', false, json::error_handler_t::replace) << '\n' << std::flush;
  }
}

}  // namespace rephrased
