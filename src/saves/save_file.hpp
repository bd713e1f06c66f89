// One of the player's files, with the one before it kept as NAME.previous. A file that cannot be used is
// never written over: a damaged one is moved aside, and one that is too new or unreadable is left as it is.
#pragma once

#include <functional>

#include "base/file.hpp"

namespace rephrased {

// What the player must be told. Each has a text.
enum class Tiding : std::uint8_t {
  fell_back,
  save_lost,
  too_new,
  unreadable,
  write_failed,
  puzzle_lost,
  setting_ignored,
  settings_lost,
  mod_left_out,
  trying_out,
  crashed
};
inline constexpr std::array<std::string_view, 11> tiding_names{
    "fell_back",       "save_lost",     "too_new",      "unreadable", "write_failed", "puzzle_lost",
    "setting_ignored", "settings_lost", "mod_left_out", "trying_out", "crashed"};

// The same news for the terminal and for the screen.
struct News {
  Faults faults;
  std::vector<Tiding> tidings;

  void add(Tiding tiding, Fault fault) {
    tidings.push_back(tiding);
    faults.push_back(std::move(fault));
  }
};

class SaveFile {
public:
  explicit SaveFile(Path path) : path_(std::move(path)) {}

  // Gives `read` the newest text that it takes without throwing Damaged or TooNew. Returns whether there was
  // one.
  bool load(const std::function<void(std::string_view)>& read, News& news);

  bool is_locked() const { return is_locked_; }
  const Path& path() const { return path_; }

  // Copies it as it stands to NAME.damaged-N.
  std::optional<Path> keep_aside(const Path& file) const;

  // Whenever it stops, the file holds either this text or the last.
  std::optional<Fault> store(const std::string& text);
  std::optional<Fault> erase();

private:
  Path previous() const { return Path(path_) += ".previous"; }

  Path path_;
  std::string stored_;
  bool is_locked_ = false;
};

}  // namespace rephrased
