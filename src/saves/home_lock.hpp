// One game at a time writes to a home. The system holds the lock, and lets it go however the program ends.
#pragma once

#include "base/file.hpp"

namespace rephrased {

class HomeLock {
public:
  // Throws std::runtime_error if another program has it. A folder that cannot be locked at all is used
  // without.
  explicit HomeLock(const Path& folder);
  HomeLock(const HomeLock&) = delete;
  HomeLock& operator=(const HomeLock&) = delete;
  ~HomeLock();

private:
  int handle_ = -1;
};

}  // namespace rephrased
