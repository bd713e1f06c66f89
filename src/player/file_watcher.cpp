#include "player/file_watcher.hpp"

#include <algorithm>

namespace rephrased {
namespace {

constexpr std::chrono::milliseconds between_scans{300};

FileWatcher::Change load_again(const ContentSource& source, const Content& in_use) {
  Faults faults;
  LoadedContent loaded{source.load(faults), Typesetter::load(source.layers.folder / "fonts", faults)};
  if (!loaded.content || !loaded.typesetter) return {{}, first_error(faults)};
  for (const ModEntry& entry : loaded.content->mod_entries) {
    const auto was_left_out = [&entry](const ModEntry& old) {
      return old.mod == entry.mod && old.kind == ModEntry::Kind::faulty_mod;
    };
    if (entry.kind == ModEntry::Kind::faulty_mod && std::ranges::count(in_use.mods, entry.mod) > 0 &&
        std::ranges::none_of(in_use.mod_entries, was_left_out))
      return {{}, entry.trouble};
  }
  return {std::move(loaded)};
}

}  // namespace

bool FileScanner::run(const std::string& level, const Cancellation& /*cancelled*/) {
  const std::uint64_t stamp = source_.stamp(to_path(last_ ? last_->first : level));
  const bool has_changed = last_ && last_->second != stamp;
  last_ = {level, !last_ || last_->first == level ? stamp : source_.stamp(to_path(level))};
  return has_changed;
}

std::optional<FileWatcher::Change> FileWatcher::poll(Instant now, const Content& in_use, const Path& level) {
  if (!awaits_reply_ && (!asked_ || now - *asked_ >= between_scans)) {
    asked_ = now;
    awaits_reply_ = true;
    scanner_.send(to_text(level));
  }
  const std::vector<bool> replies = scanner_.take_replies();
  if (replies.empty()) return std::nullopt;
  awaits_reply_ = false;
  return replies.front() ? std::optional(load_again(source_, in_use)) : std::nullopt;
}

}  // namespace rephrased
