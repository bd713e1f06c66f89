#include "base/file.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <thread>

#include "base/text.hpp"

#ifdef _WIN32
#include <io.h>
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace rephrased {
namespace {

namespace fs = std::filesystem;

// Standard C++ cannot ask for a file, or a folder's list of names, to reach the disk.
bool flush_to_disk(const Path& path) {
#ifdef _WIN32
  const int handle = _wopen(path.c_str(), _O_RDWR);
  return handle >= 0 && (_commit(handle) | _close(handle)) == 0;
#else
  const int handle = open(path.c_str(), O_RDONLY);
  if (handle < 0) return false;
  const bool flushed = fsync(handle) == 0;
  return close(handle) == 0 && flushed;
#endif
}

void sort_by_name(std::vector<Path>& paths) {
  std::ranges::sort(paths, {}, [](const Path& path) { return std::pair(to_lower(to_text(path)), path); });
}

std::string last_system_error() {
  return std::generic_category().message(errno);
}

}  // namespace

Path to_path(std::string_view name) {
  return std::u8string(name.begin(), name.end());
}

std::string to_text(const Path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

std::string extension_of(const Path& path) {
  return to_lower(to_text(path.extension()));
}

std::optional<std::string> read_file(const Path& path, Faults& faults, std::size_t most_mib) {
  const auto refuse = [&](std::string cause) {
    faults.push_back({to_text(path), 1, std::move(cause)});
    return std::nullopt;
  };
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return refuse(fmt::format("cannot read the file: {}", error.message()));
  if (size > most_mib << 20) return refuse(fmt::format("the file is over the limit of {} MiB", most_mib));

  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
    return refuse(fmt::format("cannot read the file: {}", last_system_error()));
  }
  return bytes;
}

std::optional<std::string> read_text_file(const Path& path, Faults& faults) {
  const std::optional<std::string> bytes = read_file(path, faults);
  if (!bytes) return std::nullopt;
  if (bytes->find('\0') == std::string::npos) return plain_lines(*bytes);
  faults.push_back({to_text(path), 1, "the file is UTF-16, or no text at all; save it as UTF-8"});
  return std::nullopt;
}

std::error_code retry_while_held(const std::function<std::error_code()>& attempt) {
  using namespace std::chrono_literals;
  for (auto pause = 5ms;; pause *= 2) {
    const std::error_code error = attempt();
    if (pause > 160ms ||
        (error != std::errc::permission_denied && error != std::errc::device_or_resource_busy))
      return error;
    std::this_thread::sleep_for(pause);
  }
}

std::vector<Path> list_files(const Path& folder, std::string_view extension) {
  std::vector<Path> files;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    // Editors and archivers leave hidden twins beside the real files.
    if (extension_of(entry.path()) == extension && !to_text(entry.path().filename()).starts_with('.'))
      files.push_back(entry.path());
  }
  sort_by_name(files);
  return files;
}

std::optional<Fault> write_file(const Path& path, std::string_view bytes) {
  std::error_code error;
  const Path folder = path.has_parent_path() ? path.parent_path() : ".";
  const Path sibling = Path(path) += ".new";
  const auto fail = [&](const std::string& reason) {
    fs::remove(sibling, error);
    return Fault{to_text(path), 1, fmt::format("cannot write the file: {}", reason)};
  };

  fs::create_directories(folder, error);
  if (error) return fail(error.message());
  std::ofstream out(sibling, std::ios::binary);
  out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  out.close();
  if (!out || !flush_to_disk(sibling)) return fail(last_system_error());
  retry_while_held([&] {
#ifdef _WIN32
    // The standard library gives no cause that tells a held file from any other failure.
    const bool is_moved = MoveFileExW(sibling.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING) != 0;
    error = is_moved ? std::error_code() : std::make_error_code(std::errc::permission_denied);
#else
    fs::rename(sibling, path, error);
#endif
    return error;
  });
  if (error) return fail(error.message());
  flush_to_disk(folder);  // Windows has no such call for a folder, and needs none.
  return std::nullopt;
}

std::vector<Path> list_folders(const Path& folder) {
  std::vector<Path> folders;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    if (entry.is_directory(error) && !to_text(entry.path().filename()).starts_with('.'))
      folders.push_back(entry.path());
  }
  sort_by_name(folders);
  return folders;
}

bool lies_within(const Path& path, const Path& folder) {
  std::error_code error;
  const Path way = fs::relative(fs::absolute(path, error), fs::absolute(folder, error), error);
  return !way.empty() && *way.begin() != "..";
}

}  // namespace rephrased
