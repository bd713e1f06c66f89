#include "saves/home.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "saves/formats.hpp"

namespace rephrased {

Home::Home(const Path& folder) : settings_(folder / "settings.json") {
  for (int slot = 1; slot <= slot_count; ++slot) {
    const Path own = slot == 1 ? folder : folder / concat("slot-", slot);
    slots_.push_back({SaveFile(own / "progress.json"), SaveFile(own / "puzzle.json")});
  }
}

Settings Home::load_settings(News& news) {
  Settings settings;
  std::vector<std::string> complaints;
  const auto first = std::ssize(news.tidings);
  settings_.load([&](std::string_view text) { settings = read_settings(text, complaints); }, news);
  std::replace(news.tidings.begin() + first, news.tidings.end(), Tiding::save_lost, Tiding::settings_lost);
  if (complaints.empty()) return settings;

  // The file is written anew without them, so that they are complained of once.
  const std::optional<Path> aside = settings_.keep_aside(settings_.path());
  for (const std::string& complaint : complaints) {
    news.add(Tiding::setting_ignored,
             {to_text(settings_.path()), 1,
              concat(complaint, aside ? "; the file is kept as " + to_text(aside->filename()) : ""), true});
  }
  if (aside) store(settings);
  return settings;
}

Shelf Home::load_shelf(News& news) {
  Shelf shelf;
  for (std::size_t i = 0; i < shelf.size(); ++i) {
    Save save;
    if (slots_[i].progress.load([&](std::string_view text) { save.progress = read_progress(text); }, news)) {
      const auto first = std::ssize(news.tidings);
      slots_[i].puzzle.load([&](std::string_view text) { save.puzzle = read_puzzle(text); }, news);
      std::replace(news.tidings.begin() + first, news.tidings.end(), Tiding::save_lost, Tiding::puzzle_lost);
      shelf[i].save = std::move(save);
    }
    if (slots_[i].progress.is_locked() || slots_[i].puzzle.is_locked()) shelf[i] = {.is_locked = true};
  }
  return shelf;
}

std::optional<Fault> Home::store(const Settings& settings) {
  return settings_.store(write_settings(settings));
}

std::optional<Fault> Home::store(int slot, const Save& save) {
  SlotFiles& files = slots_[slot - 1];
  if (files.progress.is_locked() || files.puzzle.is_locked()) return std::nullopt;
  const std::optional<Fault> fault = files.progress.store(write_progress(save.progress));
  return fault || !save.puzzle ? fault : files.puzzle.store(write_puzzle(*save.puzzle));
}

std::optional<Fault> Home::erase(int slot) {
  const std::optional<Fault> fault = slots_[slot - 1].puzzle.erase();
  return fault ? fault : slots_[slot - 1].progress.erase();
}

}  // namespace rephrased
