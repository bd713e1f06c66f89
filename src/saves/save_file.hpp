// One of the player's files, with the one before it kept as NAME.previous. A file that cannot be used is
// never written over: a damaged one is moved aside, and one that is too new or unreadable is left as it is.
#pragma once

#include <functional>

#include "base/enums.hpp"
#include "base/file.hpp"

namespace rephrased {

// What the player must be told. Each has a text.
enum class Message : std::uint8_t {
  fell_back,
  save_lost,
  too_new,
  unreadable,
  write_failed,
  puzzle_lost,
  setting_ignored,
  settings_lost,
  mod_left_out,
  mod_misplaced,
  level_gone,
  story_moved,
  trying_out,
  crashed
};

// The same news for the terminal and for the screen.
struct LoadReport {
  Faults faults;
  std::vector<Message> messages;

  void add(Message message, Fault fault) {
    messages.push_back(message);
    faults.push_back(std::move(fault));
  }
};

// Far more than any puzzle's present needs, since its steps are cut to fit a much smaller file.
inline constexpr std::size_t largest_save_mib = 64;

// Only the program that has the home's lock may write, even to mend.
enum class Access : std::uint8_t { read, write };

class SaveFile {
public:
  SaveFile(Path path, Access access) : path_(std::move(path)), access_(access) {}

  // Gives `read` the newest text that it takes without throwing Damaged or TooNew. Returns whether there was
  // one.
  bool load(const std::function<void(std::string_view)>& read, LoadReport& news);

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
  Access access_;
  std::string stored_;
  bool is_locked_ = false;
};

}  // namespace rephrased
