// While this lives, a crash leaves crash.log in the player's folder: the version, the cause, the place in the
// game and the calls that led there. It holds nothing of the player's own.
#pragma once

#include "base/file.hpp"

namespace rephrased {

// The system has one handler for a process, so there is one of these at a time.
class CrashLog {
public:
  explicit CrashLog(const Path& folder);
  CrashLog(const CrashLog&) = delete;
  CrashLog& operator=(const CrashLog&) = delete;
  ~CrashLog();

  // Whether the last run crashed.
  // It says so once.
  bool take_news() const;
  static void note(std::string_view place);

private:
  Path untold_;
};

}  // namespace rephrased
