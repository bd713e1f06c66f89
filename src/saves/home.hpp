// The player's folder, with progress.json and settings.json.
// A file that cannot be used is never written over: a damaged one is moved aside, and one from a newer
// version of the game is left as it is.
#pragma once

#include <set>

#include "base/file.hpp"
#include "saves/progress.hpp"
#include "saves/settings.hpp"

namespace rephrased {

inline constexpr int save_version = 1;

class Home {
public:
  // Reads both files. One that is missing or unusable gives the defaults.
  Home(Path folder, Faults& faults);

  const Progress& progress() const { return progress_; }
  const Settings& settings() const { return settings_; }

  // Writes whichever has changed.
  void store(const Progress& progress, const Settings& settings, Faults& faults);

private:
  template <class Contents>
  Contents load(const char* name, Faults& faults);

  template <class Contents>
  void store(const char* name, const Contents& now, Contents& stored, Faults& faults);

  Path folder_;
  std::set<std::string> untouchable_;
  Progress progress_;
  Settings settings_;
};

}  // namespace rephrased
