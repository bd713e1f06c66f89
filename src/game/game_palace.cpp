// The part of the game that is the Mind Palace: going in and out, its memories and its stars.
#include <algorithm>

#include "game/game.hpp"

namespace rephrased {

namespace {

constexpr int star_columns = 7;
constexpr int recollection_ticks = to_ticks(9);

}  // namespace

SharedLevel Game::memory_in_reach() const {
  if (!outside_ || current_offer(rules(), world())) return nullptr;
  const std::vector<Palace::Memory>& memories = outside_->palace.memories;
  const auto memory =
      std::ranges::find_if(memories, [this](const Palace::Memory& each) { return is_by(each.cell); });
  return memory == memories.end() ? nullptr : memory->level;
}

// The level waits outside exactly as it was left, with Sol where he stood.
void Game::swap_palace() {
  departure_ = Departure::palace;
  if (outside_) {
    level_ = outside_->level;
    puzzle_ = outside_->puzzle;
    outside_.reset();
  } else {
    outside_ = {level_, puzzle_, build_palace(*content_, notebook_.progress())};
    load(outside_->palace.hall);
  }
  recollection_ = {};
  arrive();
}

bool Game::muse(std::optional<Action> action) {
  if (!outside_) return false;
  if (recollection_.level && ++recollection_.age > recollection_ticks) recollection_ = {};
  if (action == Action::toggle_stars && !notebook_.known().empty()) {
    stars_.emplace(std::vector(notebook_.known().begin(), notebook_.known().end()), star_columns);
    notices_.push_back({Notice::Kind::star_shown, stars_->word()});
  } else if (const SharedLevel memory = action == Action::interact ? memory_in_reach() : nullptr) {
    recollection_ = {memory};
    notice(Notice::Kind::remembered);
  } else {
    return false;
  }
  return true;
}

void Game::tick_stars(std::optional<Action> action) {
  if (action == Action::toggle_stars || action == Action::toggle_palace || action == Action::back) {
    stars_.reset();
    return notice(Notice::Kind::chosen);
  }
  const WordId before = stars_->word();
  if (stars_->tick(controls_, action, notices_) || stars_->word() != before)
    notices_.push_back({Notice::Kind::star_shown, stars_->word()});
}

}  // namespace rephrased
