#include "base/file.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "base/text.hpp"

#ifdef _WIN32
#include <io.h>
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

std::optional<std::string> read_file(const Path& path, Faults& faults) {
  const auto refuse = [&](std::string cause) {
    faults.push_back({to_text(path), 1, std::move(cause)});
    return std::nullopt;
  };
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) return refuse(concat("cannot read the file: ", error.message()));
  if (size > largest_file_mib << 20)
    return refuse(concat("the file is over the limit of ", largest_file_mib, " MiB"));

  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
    return refuse(concat("cannot read the file: ", last_system_error()));
  }
  return bytes;
}

std::vector<Path> list_files(const Path& folder, std::string_view extension) {
  std::vector<Path> files;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    // Editors and archivers leave hidden twins beside the real files.
    if (extension_of(entry.path()) == extension && !to_text(entry.path().filename()).starts_with('.'))
      files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

std::optional<Fault> write_file(const Path& path, std::string_view bytes) {
  std::error_code error;
  const Path folder = path.has_parent_path() ? path.parent_path() : ".";
  const Path sibling = Path(path) += ".new";
  const auto fail = [&](const std::string& reason) {
    fs::remove(sibling, error);
    return Fault{to_text(path), 1, concat("cannot write the file: ", reason)};
  };

  fs::create_directories(folder, error);
  if (error) return fail(error.message());
  std::ofstream out(sibling, std::ios::binary);
  out.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  out.close();
  if (!out || !flush_to_disk(sibling)) return fail(last_system_error());
  fs::rename(sibling, path, error);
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
  std::ranges::sort(folders);
  return folders;
}

bool lies_within(const Path& path, const Path& folder) {
  std::error_code error;
  const Path way = fs::relative(fs::absolute(path, error), fs::absolute(folder, error), error);
  return !way.empty() && *way.begin() != "..";
}

}  // namespace rephrased
