#include "app/errand.hpp"

#include "platform/window.hpp"

namespace rephrased {

std::optional<Path> home_of(const Request& request) {
  if (!request.home.empty()) return to_path(request.home);
  const bool has_window =
      request.command == Request::Command::play || request.command == Request::Command::edit;
  return has_window ? std::optional(user_folder()) : std::nullopt;
}

SharedLevel level_of(const Errand& errand) {
  const Request& request = errand.request;
  if (request.level_text)
    return read_level(plain_lines(*request.level_text), "level_text", *errand.content, errand.faults);
  return find_level(*errand.content, request.level, errand.faults);
}

std::optional<Game> open_game(const Errand& errand, Keeper* keeper) {
  const std::string& name = errand.request.level;
  const bool is_title = !errand.request.level_text && (name.empty() || to_lower(name) == "title");
  const SharedLevel level = is_title ? nullptr : level_of(errand);
  if (!is_title && !level) return std::nullopt;
  if (keeper != nullptr) return keeper->open_game(*errand.content, level);
  return level ? Game(*errand.content, level) : Game(*errand.content, Shelf{}, {});
}

}  // namespace rephrased
