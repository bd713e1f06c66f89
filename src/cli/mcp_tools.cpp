#include "cli/mcp_tools.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "base/file.hpp"

namespace rephrased {
namespace {

using nlohmann::json;

constexpr std::size_t most_pictures = 8;
constexpr int largest_tool_picture = 2048;

struct Argument {
  enum class Kind : std::uint8_t { text, texts, whole };

  std::string_view name;
  std::string_view about;
  void (*take)(Request&, const json&);
  Kind kind = Kind::text;
  int least = 0;
  int most = 0;

  json schema() const {
    if (kind == Kind::texts)
      return {{"type", "array"}, {"items", {{"type", "string"}}}, {"description", about}};
    if (kind == Kind::whole)
      return {{"type", "integer"}, {"minimum", least}, {"maximum", most}, {"description", about}};
    return {{"type", "string"}, {"description", about}};
  }

  // What it must be, if it is not.
  std::string doubt(const json& value) const {
    const auto is_text = [](const json& each) { return each.is_string(); };
    if (kind == Kind::texts)
      return value.is_array() && std::ranges::all_of(value, is_text) ? "" : "a list of texts";
    if (kind == Kind::text) return is_text(value) ? "" : "text";
    const double number = value.is_number() ? value.get<double>() : least - 1;
    return number >= least && number <= most && number == std::floor(number)
               ? ""
               : fmt::format("a whole number from {} to {}", least, most);
  }
};

constexpr std::array tool_arguments{
    Argument{"level", "A level's id, or its file's path.",
             [](Request& to, const json& value) { to.level = value; }},
    Argument{"level_text", "In place of level: the TOML of a level that is in no file.",
             [](Request& to, const json& value) { to.level_text = value.get<std::string>(); }},
    Argument{"script",
             "Steps to play first, one a line: walk X Y, say WORD WORD, draw WORD, take X Y, put X Y, split "
             "X Y, use X Y, rewind, reset, hint, wait SECONDS, tap KEY, shot NAME.",
             [](Request& to, const json& value) { to.script_text = value; }},
    Argument{"paths", "Level files, glTF models, folders of levels, or mods.",
             [](Request& to, const json& value) { value.get_to(to.paths); }, Argument::Kind::texts},
    Argument{"without", "Words that Sol may not use; or drawing.",
             [](Request& to, const json& value) { value.get_to(to.without); }, Argument::Kind::texts},
    Argument{"max_states", "The search's budget. By default a million.",
             [](Request& to, const json& value) { to.most_states = value.get<std::size_t>(); },
             Argument::Kind::whole, 1, 100'000'000},
    Argument{"width", "In pixels. By default 1280.",
             [](Request& to, const json& value) { to.size.width = value; }, Argument::Kind::whole,
             smallest_picture, largest_tool_picture},
    Argument{"height", "In pixels. By default 800.",
             [](Request& to, const json& value) { to.size.height = value; }, Argument::Kind::whole,
             smallest_picture, largest_tool_picture},
};

struct McpTool {
  std::string_view name;
  Request::Command command;
  std::string_view arguments;
  std::string_view about;
};

constexpr std::array mcp_tools{
    McpTool{"list_words", Request::Command::words, "",
            "List every word, with its class, its definition and its glyphs."},
    McpTool{"list_levels", Request::Command::levels, "",
            "List the campaign's levels, with their chapters, roles, files, and the words and rules that "
            "they need."},
    McpTool{"check", Request::Command::check, "paths level_text",
            "Validate and prove levels, models and mods, or with no arguments all the content. Each fault is "
            "file:line: cause."},
    McpTool{"solve", Request::Command::solve, "level level_text without max_states script",
            "Find the fewest moves that win a level, and a script that plays them; or prove that none do."},
    McpTool{"run_script", Request::Command::run, "level level_text script width height",
            "Play a script in a level, and return the state. Each shot step returns a picture, and writes no "
            "file."},
    McpTool{"screenshot", Request::Command::run, "level level_text script width height",
            "Return what a player would see in a level, a second after the script, if one is given."},
};

const Argument& argument_named(std::string_view name) {
  return *std::ranges::find(tool_arguments, name, &Argument::name);
}

// Returns what is wrong with them, or nothing.
std::string take_arguments(const McpTool& tool, const json& given, Request& request) {
  if (!given.is_null() && !given.is_object()) return "the arguments must be an object";
  const std::vector<std::string_view> known = split_words(tool.arguments);
  for (const auto& [name, value] : given.items()) {
    if (std::ranges::count(known, name) == 0) return unknown_name("argument", name, known);
    if (value.is_null()) continue;
    if (const std::string wanted = argument_named(name).doubt(value); !wanted.empty())
      return fmt::format("{} must be {}", quote(name), wanted);
    argument_named(name).take(request, value);
  }
  if (request.level_text && request.level_text->size() > largest_file_mib << 20)
    return fmt::format("the level is over the limit of {} MiB", largest_file_mib);
  const bool wants_level = std::ranges::count(known, "level") > 0;
  return wants_level && request.level.empty() == !request.level_text
             ? R"(give either "level" or "level_text")"
             : "";
}

json text_block(std::string_view text) {
  return {{"type", "text"}, {"text", trim(text)}};
}

}  // namespace

std::vector<std::string_view> tool_names() {
  std::vector<std::string_view> names(mcp_tools.size());
  std::ranges::transform(mcp_tools, names.begin(), &McpTool::name);
  return names;
}

json describe_tools() {
  json list;
  for (const McpTool& tool : mcp_tools) {
    json properties = json::object();
    for (const std::string_view name : split_words(tool.arguments))
      properties[std::string(name)] = argument_named(name).schema();
    list.push_back(
        {{"name", tool.name},
         {"description", tool.about},
         {"inputSchema", {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}}},
         {"annotations", {{"readOnlyHint", true}, {"openWorldHint", false}}}});
  }
  return list;
}

json call_tool(std::size_t tool, const json& arguments, Request request, const RunRequest& run) {
  request.command = mcp_tools[tool].command;
  request.level.clear();
  request.home.clear();  // No call touches a save.
  if (const std::string cause = take_arguments(mcp_tools[tool], arguments, request); !cause.empty())
    return {{"content", json::array({text_block(cause)})}, {"isError", true}};

  json blocks = json::array();
  request.take_picture = [&blocks](const std::string& png) -> std::optional<std::string> {
    if (blocks.size() == most_pictures) return fmt::format("a call is limited to {} pictures", most_pictures);
    blocks.push_back({{"type", "image"}, {"mimeType", "image/png"}, {"data", to_base64(png)}});
    return std::nullopt;
  };
  const bool is_screenshot = mcp_tools[tool].name == "screenshot";
  if (is_screenshot) request.script_text += "\nwait 1\nshot picture";

  std::ostringstream out;
  std::ostringstream errors;
  const Exit status = run(request, out, errors);
  if (!out.view().empty() && !is_screenshot) blocks.insert(blocks.begin(), text_block(out.view()));
  if (!errors.view().empty()) blocks.push_back(text_block(errors.view()));
  // That a level cannot be won is an answer, and no failure of the tool.
  const bool has_verdict = request.command == Request::Command::solve && !out.view().empty();
  return {{"content", std::move(blocks)}, {"isError", status != Exit::done && !has_verdict}};
}

}  // namespace rephrased
