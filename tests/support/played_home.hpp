// A player's folder that is played in again and again, as the program would from its command line.
#pragma once

#include <nlohmann/json.hpp>

#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {

using Json = nlohmann::json;

// What the release left in a player's folder.
inline Path released(std::string_view name) {
  return project_folder() / "tests" / "fixtures" / "1.0.0" / to_path(name);
}

class PlayedHome : public Scratch {
public:
  // The state after steps that have semicolons between them.
  Json play(const std::string& level, std::string steps, std::vector<std::string> more = {}) const {
    std::ranges::replace(steps, ';', '\n');
    more.insert(more.end(), {"--home", to_text(folder()), "run", level, write("steps.txt", steps)});
    const Outcome outcome = run_with(more);
    if (outcome.status != Exit::done) throw std::runtime_error(outcome.errors);
    return Json::parse(outcome.out);
  }
  void copy_in(const Path& from, const Path& to = {}) const {
    std::filesystem::create_directories(folder() / to);
    std::filesystem::copy(from, folder() / to, std::filesystem::copy_options::recursive);
  }
};

inline std::string replaced(std::string text, std::string_view part, std::string_view by) {
  return text.replace(text.find(part), part.size(), by);
}

}  // namespace rephrased
