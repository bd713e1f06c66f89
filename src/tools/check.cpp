#include "tools/check.hpp"

#include "bot/script.hpp"

namespace rephrased {

void check_solution(const Content& content, const SharedLevel& level, Faults& faults) {
  if (level->solution.empty()) return;
  Game game(content, level);
  Hands hands(game);
  if (auto fault = play_script(hands, {level->solution, level->file, level->solution_line})) {
    faults.push_back(std::move(*fault));
  } else if (!game.world().won) {
    faults.push_back({level->file, level->solution_line, "the solution does not end on the goal"});
  }
}

int check_levels(const Content& content, const std::string& name, Faults& faults) {
  const Path path = to_path(name);
  std::error_code error;
  if (!std::filesystem::is_directory(path, error)) {
    if (const SharedLevel level = find_level(content, name, faults)) check_solution(content, level, faults);
    return 1;
  }
  const bool has_levels_folder = std::filesystem::is_directory(path / "levels", error);
  int count = 0;
  for (const Path& file : list_files(has_levels_folder ? path / "levels" : path, ".toml")) {
    count += check_levels(content, to_text(file), faults);
  }
  if (count == 0) faults.push_back({name, 1, "the folder holds no .toml levels"});
  return count;
}

}  // namespace rephrased
