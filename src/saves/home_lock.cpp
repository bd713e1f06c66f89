#include "saves/home_lock.hpp"

#include <fcntl.h>

#include <cerrno>
#include <stdexcept>

#include "base/text.hpp"

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace rephrased {

HomeLock::HomeLock(const Path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
#ifdef _WIN32
  // The file is deleted as its last handle closes.
  const Path file = folder / "running";
  handle_ = _wsopen(file.c_str(), _O_CREAT | _O_WRONLY | _O_TEMPORARY | _O_NOINHERIT, _SH_DENYRW,
                    _S_IREAD | _S_IWRITE);
  const bool is_taken = handle_ < 0 && errno == EACCES && std::filesystem::exists(file, error);
#else
  handle_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  const bool is_taken = handle_ >= 0 && flock(handle_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  if (is_taken) close(handle_);
#endif
  if (is_taken)
    throw std::runtime_error(
        fmt::format("the game is already running with the saves in {}; close it first", to_text(folder)));
}

HomeLock::~HomeLock() {
  if (handle_ >= 0) close(handle_);
}

}  // namespace rephrased
