#include "platform/console.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>

#include <cstdio>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace rephrased {

bool join_console([[maybe_unused]] bool has_arguments) {
#ifdef _WIN32
  const auto is_redirected = [](DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
  };
  const bool has_out = is_redirected(STD_OUTPUT_HANDLE);
  const bool has_errors = is_redirected(STD_ERROR_HANDLE);
  // So that what is piped has the same bytes on every system.
  if (has_out) _setmode(_fileno(stdout), _O_BINARY);
  if ((has_out && has_errors) || AttachConsole(ATTACH_PARENT_PROCESS) == 0) return has_errors;
  SetConsoleOutputCP(CP_UTF8);
  if (!has_out) std::freopen("CONOUT$", "w", stdout);
  if (!has_errors) std::freopen("CONOUT$", "w", stderr);
  return true;
#else
  // A desktop starts it with no arguments, and sends its errors to the system's log or to nowhere.
  struct stat errors {};
  fstat(STDERR_FILENO, &errors);
  return has_arguments || isatty(STDERR_FILENO) != 0 || S_ISFIFO(errors.st_mode) || S_ISREG(errors.st_mode);
#endif
}

}  // namespace rephrased
