#include "platform/crash_log.hpp"

#include <fcntl.h>

#include <array>
#include <charconv>
#include <csignal>
#include <exception>

#include "base/text.hpp"
#include "base/version.hpp"

#ifdef _WIN32
#include <io.h>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <execinfo.h>
#include <unistd.h>
#endif

namespace rephrased {
namespace {

// A handler takes no arguments of ours and may not allocate, so all that it needs is kept here.
struct CrashState {
  Path log;
  Path untold;  // Its being there says that the player has not heard of the crash.
  std::array<char, 128> place{};
  std::array<char, 512> thrown{};
  std::array<void*, 64> calls{};
  std::array<char, 1 << 16> spare_stack{};
  std::terminate_handler usual_end = nullptr;
};
CrashState crash;

#ifdef _WIN32
constexpr std::array fatal_signals{std::pair(SIGABRT, "abort")};

int create(const Path& path) {
  return _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_TRUNC, 0600);
}
#else
constexpr std::array fatal_signals{std::pair(SIGABRT, "abort"), std::pair(SIGSEGV, "bad memory access"),
                                   std::pair(SIGBUS, "bus error"), std::pair(SIGFPE, "arithmetic error"),
                                   std::pair(SIGILL, "illegal instruction")};

int create(const Path& path) {
  return open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644);
}
#endif

void put(int file, std::string_view text) {
  [[maybe_unused]] const auto written = write(file, text.data(), static_cast<unsigned>(text.size()));
}

void put_hex(int file, std::uintptr_t number) {
  std::array<char, 20> digits{};
  put(file, "0x");
  put(file, {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, 16).ptr});
}

// Addresses in the program are given from its start, which is how its symbols have them.
void put_calls(int file) {
#ifdef _WIN32
  const int count =
      CaptureStackBackTrace(0, static_cast<DWORD>(crash.calls.size()), crash.calls.data(), nullptr);
  const auto start = reinterpret_cast<std::uintptr_t>(GetModuleHandleW(nullptr));
  for (int i = 0; i < count; ++i) {
    put_hex(file, reinterpret_cast<std::uintptr_t>(crash.calls[i]) - start);
    put(file, "\n");
  }
#else
  backtrace_symbols_fd(crash.calls.data(),
                       backtrace(crash.calls.data(), static_cast<int>(crash.calls.size())), file);
#endif
}

void write_log(const char* cause, std::uintptr_t code) {
  close(create(crash.untold));
  const int file = create(crash.log);
  for (const char* text : {"Rephrased ", game_version, " has crashed.\nCause: ", cause, " "}) put(file, text);
  put_hex(file, code);
  for (const char* text : std::initializer_list<const char*>{" ", crash.thrown.data(),
                                                             "\nPlace: ", crash.place.data(), "\nCalls:\n"})
    put(file, text);
  put_calls(file);
  close(file);
}

void on_signal(int number) {
  std::signal(number, SIG_DFL);
  for (const auto& [each, cause] : fatal_signals) {
    if (each == number) write_log(cause, number);
  }
  std::raise(number);
}

template <std::size_t Size>
void keep(std::array<char, Size>& kept, std::string_view text) {
  kept[text.copy(kept.data(), Size - 1)] = 0;
}

[[noreturn]] void on_terminate() {
  try {
    if (std::current_exception()) throw;
  } catch (const std::exception& error) {
    keep(crash.thrown, error.what());
  } catch (...) {
    keep(crash.thrown, "an exception of no known kind");
  }
  std::abort();
}

void catch_crashes() {
#ifdef _WIN32
  std::signal(SIGABRT, on_signal);
  SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* error) -> LONG {
    write_log("system exception", error->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
  });
#else
  backtrace(crash.calls.data(), 1);  // Its first call loads a library, which a handler may not.
  const stack_t stack{.ss_sp = crash.spare_stack.data(), .ss_flags = 0, .ss_size = crash.spare_stack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_ONSTACK;
  for (const auto& [number, cause] : fatal_signals) sigaction(number, &action, nullptr);
#endif
}

}  // namespace

CrashLog::CrashLog(const Path& folder) : untold_(folder / "crash.untold") {
  crash.log = folder / "crash.log";
  crash.untold = untold_;
  std::error_code error;
  std::filesystem::create_directories(folder, error);

  note("starting");
  crash.usual_end = std::set_terminate(on_terminate);
  catch_crashes();
}

CrashLog::~CrashLog() {
  std::set_terminate(crash.usual_end);
  for (const auto& [number, cause] : fatal_signals) std::signal(number, SIG_DFL);
#ifdef _WIN32
  SetUnhandledExceptionFilter(nullptr);
#endif
}

bool CrashLog::take_news() const {
  std::error_code error;
  return std::filesystem::remove(untold_, error);
}

void CrashLog::note(std::string_view place) {
  keep(crash.place, place);
}

}  // namespace rephrased
