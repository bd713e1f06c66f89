#include "game/campaign/notebook.hpp"

#include <algorithm>

namespace rephrased {
namespace {

constexpr std::size_t fluent_after = 3;

}  // namespace

Notebook::Notebook(const Lexicon& lexicon, Progress progress)
    : lexicon_(&lexicon), progress_(std::move(progress)) {
  if (progress_.orbital.size() > orbital_capacity) progress_.orbital.resize(orbital_capacity);
  known_ = ids_of(progress_.known);
  stored_ = ids_of(progress_.orbital);
}

std::vector<WordId> Notebook::ids_of(const std::vector<std::string>& names) const {
  std::vector<WordId> ids;
  for (const std::string& name : names) {
    const std::optional<WordId> id = lexicon_->find(name);
    if (id && std::ranges::find(ids, *id) == ids.end()) ids.push_back(*id);
  }
  return ids;
}

std::size_t Notebook::levels_drawn_in(WordId word) const {
  const auto levels = progress_.drawn_in.find((*lexicon_)[word].name);
  return levels == progress_.drawn_in.end() ? 0 : levels->second.size();
}

bool Notebook::is_fluent(WordId word) const {
  return levels_drawn_in(word) >= fluent_after;
}

bool Notebook::meet(WordId word) {
  if (std::ranges::find(known_, word) != known_.end()) return false;
  known_.push_back(word);
  progress_.known.push_back((*lexicon_)[word].name);
  return true;
}

std::vector<WordId> Notebook::understood() const {
  std::vector<WordId> words = known_;
  std::erase_if(words, [this](WordId word) { return !understands(word); });
  return words;
}

bool Notebook::understand(WordId word) {
  meet(word);
  return progress_.understood.insert((*lexicon_)[word].name).second;
}

void Notebook::note_drawn(WordId word, const std::string& level) {
  if (!is_fluent(word)) progress_.drawn_in[(*lexicon_)[word].name].insert(level);
}

void Notebook::store(WordId word) {
  std::vector<std::string>& names = progress_.orbital;
  std::erase_if(names, [&](const std::string& name) { return lexicon_->find(name) == word; });
  names.insert(names.begin(), (*lexicon_)[word].name);
  if (names.size() > orbital_capacity) names.pop_back();
  stored_ = ids_of(names);
}

void Notebook::note_solved(const std::optional<std::string>& pack, const LevelFile& level, int moves) {
  int& best =
      (pack ? progress_.packs[*pack].solved : progress_.solved).try_emplace(level.key(), moves).first->second;
  best = std::min(best, moves);
  if (!pack) progress_.skipped.erase(level.key());
}

bool Notebook::has_drawing(const std::optional<std::string>& pack) const {
  return progress_.drawing || (pack && progress_.packs.contains(*pack) && progress_.packs.at(*pack).drawing);
}

const std::map<std::string, int>& Notebook::solved_in(const std::optional<std::string>& pack) const {
  static const std::map<std::string, int> none;
  if (!pack) return progress_.solved;
  return progress_.packs.contains(*pack) ? progress_.packs.at(*pack).solved : none;
}

void Notebook::note_skipped(const LevelFile& level) {
  if (!progress_.solved.contains(level.key())) progress_.skipped.insert(level.key());
  if (!level.level.unlocks.empty()) unlock_drawing();
  for (const WordId word : words_in(level)) meet(word);
  for (const WordId word : level.needs) understand(word);
}

}  // namespace rephrased
