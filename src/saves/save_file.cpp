#include "saves/save_file.hpp"

#include "base/text.hpp"
#include "saves/formats.hpp"

namespace rephrased {

std::optional<Path> SaveFile::keep_aside(const Path& file) const {
  if (access_ == Access::read) return std::nullopt;
  std::error_code error;
  for (int number = 1;; ++number) {
    const Path aside = Path(path_) += fmt::format(".damaged-{}", number);
    if (std::filesystem::exists(aside, error)) continue;
    return std::filesystem::copy_file(file, aside, error) ? std::optional(aside) : std::nullopt;
  }
}

bool SaveFile::load(const std::function<void(std::string_view)>& read, LoadReport& news) {
  bool was_damaged = false;
  for (const Path& file : {path_, previous()}) {
    const auto lock = [&](Message why, const std::string& cause) {
      is_locked_ = true;
      news.add(why, {to_text(file), 1,
                     fmt::format("{}; it is left as it is, and changes will not be saved", cause), true});
      return false;
    };
    std::error_code error;
    if (!std::filesystem::exists(file, error)) continue;
    Faults unreadable;
    const std::optional<std::string> text = read_file(file, unreadable, largest_save_mib);
    if (!text) return lock(Message::unreadable, unreadable.front().cause);
    try {
      read(*text);
      stored_ = *text;
      if (file != path_) news.messages.push_back(Message::fell_back);
      if (file != path_ && access_ == Access::write)
        write_file(path_, *text);  // If this fails, the previous one still serves.
      return true;
    } catch (const TooNew&) {
      return lock(Message::too_new, "the file is from a newer version of the game");
    } catch (const Damaged& damage) {
      const std::string cause = fmt::format("the file is damaged ({})", damage.what());
      if (access_ == Access::read) {
        news.faults.push_back({to_text(file), 1, cause, true});
        continue;
      }
      const std::optional<Path> aside = keep_aside(file);
      if (!aside) return lock(Message::unreadable, cause);
      std::filesystem::remove(file, error);
      news.faults.push_back(
          {to_text(file), 1, fmt::format("{}; it is kept as {}", cause, to_text(aside->filename())), true});
      was_damaged = true;
    }
  }
  if (was_damaged) news.messages.push_back(Message::save_lost);
  return false;
}

std::optional<Fault> SaveFile::store(const std::string& text) {
  if (is_locked_ || access_ == Access::read || text == stored_) return std::nullopt;
  if (text.size() > largest_save_mib << 20)
    return Fault{to_text(path_), 1,
                 fmt::format("the file would be over the limit of {} MiB", largest_save_mib)};
  std::optional<Fault> fault = stored_.empty() ? std::nullopt : write_file(previous(), stored_);
  if (!fault) fault = write_file(path_, text);
  if (!fault) stored_ = text;
  return fault;
}

std::optional<Fault> SaveFile::erase() {
  if (is_locked_) return std::nullopt;
  stored_.clear();
  std::error_code error;
  for (const Path& file : {previous(), path_}) {
    if (!error) error = retry_while_held([&] { return std::filesystem::remove(file, error), error; });
  }
  return error ? std::optional(
                     Fault{to_text(path_), 1, fmt::format("cannot erase the file: {}", error.message())})
               : std::nullopt;
}

}  // namespace rephrased
