#include "saves/home.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "saves/formats.hpp"

namespace rephrased {
namespace {

// With those that have only their previous file left, and the one file that release 1.0.0 had.
std::set<std::string> puzzle_files_in(const Path& folder) {
  std::set<std::string> names{"puzzle.json"};
  for (const Path& file : list_files(folder / "puzzles", ".json"))
    names.insert("puzzles/" + to_text(file.filename()));
  for (const Path& file : list_files(folder / "puzzles", ".previous"))
    names.insert("puzzles/" + to_text(file.stem()));
  return names;
}

}  // namespace

std::string new_puzzle_file(const Save& save, std::string_view level_id) {
  // A name that every system takes. The number keeps it clear of those that Windows reserves.
  constexpr std::size_t longest = 48;
  std::string stem = to_lower(level_id.substr(0, longest));
  std::ranges::replace_if(
      stem, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); }, '-');
  for (int number = 1;; ++number) {
    if (std::string name = fmt::format("puzzles/{}-{}.json", stem, number); !save.puzzles.contains(name))
      return name;
  }
}

Home::Home(Path folder, Access access)
    : folder_(std::move(folder)), access_(access), settings_(folder_ / "settings.json", access) {}

Path Home::folder_of(const SaveKey& key) const {
  const Path slot = key.slot == 1 ? folder_ : folder_ / fmt::format("slot-{}", key.slot);
  return key.story.empty() ? slot : slot / "stories" / to_path(key.story);
}

Home::Files& Home::files_of(const SaveKey& key) {
  const Path folder = folder_of(key);
  return files_.try_emplace(key, Files{folder, SaveFile(folder / "progress.json", access_)}).first->second;
}

Home::PuzzleFile& Home::puzzle_file(Files& files, const std::string& name) const {
  return files.puzzles.try_emplace(name, PuzzleFile{SaveFile(files.folder / to_path(name), access_)})
      .first->second;
}

Settings Home::load_settings(LoadReport& report) {
  Settings settings;
  std::vector<std::string> complaints;
  const auto first = std::ssize(report.messages);
  settings_.load([&](std::string_view text) { settings = read_settings(text, complaints); }, report);
  std::replace(report.messages.begin() + first, report.messages.end(), Message::save_lost,
               Message::settings_lost);
  if (complaints.empty()) return settings;

  // The file is written anew without them, so that they are complained of once.
  const std::optional<Path> aside = settings_.keep_aside(settings_.path());
  for (const std::string& complaint : complaints) {
    report.add(
        Message::setting_ignored,
        {to_text(settings_.path()), 1,
         fmt::format("{}{}", complaint, aside ? "; the file is kept as " + to_text(aside->filename()) : ""),
         true});
  }
  if (aside) store_settings(write_settings(settings));
  return settings;
}

Save Home::load(const SaveKey& key, LoadReport& report) {
  Files& files = files_of(key);
  Save save;
  files.progress.load([&](std::string_view text) { save.progress = read_progress(text); }, report);
  files.is_locked = files.progress.is_locked();

  const auto first = std::ssize(report.messages);
  for (const std::string& name : puzzle_files_in(files.folder)) {
    PuzzleFile& puzzle = puzzle_file(files, name);
    if (puzzle.file.load(
            [&](std::string_view text) { puzzle.stored = std::make_shared<StoredPuzzle>(read_puzzle(text)); },
            report))
      save.puzzles[name] = puzzle.stored;
    files.is_locked = files.is_locked || puzzle.file.is_locked();
  }
  std::replace(report.messages.begin() + first, report.messages.end(), Message::save_lost,
               Message::puzzle_lost);
  return files.is_locked ? Save{.is_locked = true} : save;
}

SaveSlots Home::load_saves(LoadReport& report) {
  SaveSlots saves;
  for (int slot = 1; slot <= slot_count; ++slot) {
    saves[{slot}] = load({slot}, report);
    for (const Path& story : list_folders(folder_of({slot}) / "stories")) {
      const SaveKey key{slot, to_text(story.filename())};
      saves[key] = load(key, report);
    }
  }
  return saves;
}

std::optional<Fault> Home::store_settings(const std::string& text) {
  return settings_.store(text);
}

// A win is written before its puzzle is erased.
std::optional<Fault> Home::store(const SaveKey& key, const Save& save) {
  Files& files = files_of(key);
  if (files.is_locked) return std::nullopt;
  if (save.progress) {
    if (std::optional<Fault> fault = files.progress.store(write_progress(*save.progress))) return fault;
  }
  for (const auto& [name, puzzle] : save.puzzles) {
    PuzzleFile& file = puzzle_file(files, name);
    if (file.stored == puzzle) continue;
    if (std::optional<Fault> fault = file.file.store(write_puzzle(*puzzle))) return fault;
    file.stored = puzzle;
  }
  for (auto& [name, puzzle] : files.puzzles) {
    if (!puzzle.stored || save.puzzles.contains(name)) continue;
    if (std::optional<Fault> fault = puzzle.file.erase()) return fault;
    puzzle.stored = nullptr;
  }
  return save.progress ? std::nullopt : files.progress.erase();
}

}  // namespace rephrased
