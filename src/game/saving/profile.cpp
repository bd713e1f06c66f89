#include "game/saving/profile.hpp"

#include <algorithm>

#include "game/campaign/campaign_progress.hpp"
#include "saves/home.hpp"

namespace rephrased {

Profile::Profile(const Content& content, SaveSlots saves, Settings chosen)
    : settings(std::move(chosen)), notebook(content.words.lexicon, {}), saves_(std::move(saves)) {
  std::vector<const Content*> stories{&content};
  for (const auto& [mod, own] : content.own_contents) stories.push_back(own.get());
  for (int slot = 1; slot <= slot_count; ++slot) {
    for (const Content* story : stories) {
      copy_old_save(slot, *story);
      copy_pack(slot, *story);
    }
  }
}

// A mod that had only levels may have been given a campaign.
void Profile::copy_pack(int slot, const Content& story) {
  const SaveKey key{slot, story.story};
  const Save& main = save({slot});
  if (story.story.empty() || !main.progress || save(key).progress || save(key).is_locked) return;
  Save copy{Progress{.known = main.progress->known, .understood = main.progress->understood}};
  const auto pack = main.progress->packs.find(story.story);
  if (pack != main.progress->packs.end())
    std::tie(copy.progress->solved, copy.progress->drawing) =
        std::tie(pack->second.solved, pack->second.drawing);
  const std::string prefix = story.story + "/";
  for (const auto& [file, stored] : main.puzzles) {
    if (!stored->level.starts_with(prefix)) continue;
    auto moved = std::make_shared<StoredPuzzle>(*stored);
    moved->level.erase(0, prefix.size());
    copy.puzzles[file] = std::move(moved);
  }
  if (pack == main.progress->packs.end() && copy.puzzles.empty()) return;
  copy.revision = change(key).revision;
  saves_[key] = std::move(copy);
}

// It is a copy, so that nothing is lost if only one of the two is written.
void Profile::copy_old_save(int slot, const Content& story) {
  const SaveKey key{slot, story.story};
  Save old = save({slot});
  if (story.story.empty() || !old.progress || !old.progress->copied_to ||
      old.progress->copied_to->contains(story.story))
    return;
  const auto is_of_story = [&story](const std::string& id) { return story.campaign.find(id) != nullptr; };
  std::erase_if(old.puzzles, [&](const auto& entry) { return !is_of_story(entry.second->level); });
  if (!is_of_story(old.progress->level) && old.puzzles.empty() &&
      std::ranges::none_of(old.progress->solved, [&](const auto& win) { return is_of_story(win.first); }))
    return;

  change({slot}).progress->copied_to->insert(story.story);
  if (save(key).progress || save(key).is_locked) return;
  // He may have gone on in another story while this one was not installed.
  if (!is_of_story(old.progress->level))
    old.progress->level = old.puzzles.empty()
                              ? CampaignProgress(story.campaign, *old.progress).place_to_continue()->key()
                              : old.puzzles.begin()->second->level;
  old.progress->copied_to.reset();
  old.progress->packs.clear();
  Save& copy = change(key);
  copy.progress = std::move(old.progress);
  copy.puzzles = std::move(old.puzzles);
}

const Save& Profile::save(const SaveKey& key) const {
  static const Save empty;
  const auto found = saves_.find(key);
  return found == saves_.end() ? empty : found->second;
}

Save& Profile::change(const SaveKey& key) {
  Save& changed = saves_[key];
  ++changed.revision;
  return changed;
}

void Profile::open(const SaveKey& key, const Lexicon& lexicon) {
  open_ = key;
  settings.slot = key.slot;
  notebook = Notebook(lexicon, save(key).progress.value_or(Progress{}));
}

void Profile::commit() {
  if (!save(open_).is_locked) change(open_).progress = notebook.progress();
}

void Profile::erase(const SaveKey& key) {
  for (auto& [each, erased] : saves_) {
    if (each.slot != key.slot || (!key.story.empty() && each != key)) continue;
    erased = {.is_locked = erased.is_locked, .revision = erased.revision + 1};
  }
}

Profile::Kept Profile::restore(Puzzle& puzzle, const LevelFile& level, bool is_continuing) const {
  const std::string key = puzzle_key(level);
  Kept kept{new_puzzle_file(save(open_), level.id)};
  for (const auto& [file, stored] : save(open_).puzzles) {
    if (stored->level != key) continue;
    Puzzle resumed = puzzle;
    if (!resume_puzzle(resumed, *stored, level)) {
      kept.is_lost = true;
      continue;
    }
    const bool is_wanted = is_continuing || resumed.is_in_progress();
    if (is_wanted) puzzle = std::move(resumed);
    return {file, is_wanted};
  }
  return kept;
}

void Profile::keep(const std::string& file, StoredPuzzle puzzle) {
  if (!save(open_).is_locked)
    change(open_).puzzles[file] = std::make_shared<const StoredPuzzle>(std::move(puzzle));
}

void Profile::drop(const std::string& file) {
  change(open_).puzzles.erase(file);
}

}  // namespace rephrased
