#include "tools/check.hpp"

#include "bot/script.hpp"
#include "tools/proof.hpp"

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
  note_stopped_scripts(game.world(), faults, false);
}

void note_stopped_scripts(const World& world, Faults& faults, bool as_warnings) {
  for (const ScriptFailure& failure : world.failures)
    faults.emplace_back(failure.fault).warning = as_warnings;
}

bool is_mod(const Path& folder) {
  constexpr std::array parts{"levels", "words", "verbs", "devices", "models", "particles", "sounds", "text"};
  std::error_code error;
  return std::ranges::any_of(
      parts, [&](const char* part) { return std::filesystem::is_directory(folder / part, error); });
}

int check_levels(const Content& content, const std::string& name, Faults& faults) {
  const Path path = to_path(name);
  std::error_code error;
  if (!std::filesystem::is_directory(path, error)) {
    const SharedLevel level = find_level(content, name, faults);
    const std::size_t errors = count_errors(faults);
    if (level) check_solution(content, level, faults);
    if (level && count_errors(faults) == errors) prove(content, level, faults);
    return 1;
  }

  int count = 0;
  for (const Path& file : list_files(is_mod(path) ? path / "levels" : path, ".toml")) {
    count += check_levels(content, to_text(file), faults);
  }
  if (count == 0 && !is_mod(path)) faults.push_back({name, 1, "the folder holds no .toml levels"});
  return count;
}

}  // namespace rephrased
