// What the command line asked for.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "frame/frame.hpp"
#include "render/graphics.hpp"

namespace rephrased {

enum class Exit : std::uint8_t { done = 0, answer_is_no = 1, wrong_usage = 2, out_of_budget = 3 };

// An empty name is one that was not given.
inline constexpr int smallest_picture = 64;

struct Request {
  enum class Command : std::uint8_t {
    play,
    run,
    solve,
    check,
    levels,
    glyphs,
    bench,
    texts,
    words,
    new_words,
    edit,
    mcp
  };
  Command command = Command::play;
  std::string level;
  std::string script;
  std::vector<std::string> paths;
  bool measures = false;
  bool watches = false;
  std::string home;
  std::vector<std::string> mods;
  std::vector<std::string> benches;
  std::vector<std::string> without;
  std::optional<std::size_t> most_states;
  std::string language = "en";
  std::string wav;
  std::string picture;
  std::string authored;
  Pixels size{1280, 800};
  std::optional<Quality> quality;
  std::string word_list;

  // For a caller that has no files: these stand in for the level's and the script's, and take the pictures.
  std::optional<std::string> level_text;
  std::string script_text;
  std::function<std::optional<std::string>(std::string png)> take_picture;
};

}  // namespace rephrased
