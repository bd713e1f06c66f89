#include "cli/invocation.hpp"

#include "platform/window.hpp"

namespace rephrased {

std::optional<Path> home_of(const Request& request) {
  if (!request.home.empty()) return to_path(request.home);
  const bool has_window =
      request.command == Request::Command::play || request.command == Request::Command::edit;
  return has_window ? std::optional(user_folder()) : std::nullopt;
}

SharedLevel level_of(const Invocation& invocation) {
  const Request& request = invocation.request;
  if (request.level_text)
    return read_level(plain_lines(*request.level_text), "level_text", *invocation.content, invocation.faults);
  return find_level(*invocation.content, request.level, invocation.faults);
}

std::optional<Game> open_game(const Invocation& invocation, Autosaver* autosaver) {
  const std::string& name = invocation.request.level;
  const bool is_title = !invocation.request.level_text && (name.empty() || to_lower(name) == "title");
  const SharedLevel level = is_title ? nullptr : level_of(invocation);
  if (!is_title && !level) return std::nullopt;
  if (autosaver != nullptr) return autosaver->open_game(*invocation.content, level);
  return level ? Game(*invocation.content, level) : Game(*invocation.content, SaveSlots{}, Settings{});
}

}  // namespace rephrased
