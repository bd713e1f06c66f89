// The part of the game that goes between places: on to the next level, and into the Mind Palace and out.

#include "game/game.hpp"

namespace rephrased {

namespace {

constexpr int star_columns = 7;
constexpr int recollection_ticks = to_ticks(7);

bool is_by(const World& world, Cell cell) {
  const Point middle = centre_of({cell});
  return length_of(middle.x - world.sol.at.x, middle.y - world.sol.at.y) < metre * 5 / 4;
}

}  // namespace

SharedLevel Game::next_level_of(const SharedLevel& level) const {
  const std::vector<CampaignLevel>& campaign = content_->campaign;
  const auto here = std::ranges::find(campaign, level, &CampaignLevel::level);
  if (here == campaign.end()) return nullptr;
  return (std::next(here) == campaign.end() ? campaign.front() : *std::next(here)).level;
}

bool Game::can_leave() const {
  if (!world().won || world().sol.at.cell() != rules().level.goal || !can_act(rules(), world())) return false;
  const std::optional<Offer> offer = current_offer(rules(), world());
  return next_level() && !(offer && offer->use == Use::unlock);
}

// Whatever else his hand could do comes first.
std::optional<Cell> Game::orb_in_reach() const {
  if (!can_act(rules(), world()) || current_offer(rules(), world())) return std::nullopt;
  const auto orb = std::ranges::find_if(level_->orbs, [this](Cell cell) {
    return is_by(world(), cell) &&
           std::abs(rules().level.ground.height(cell) - world().sol.passing.height) <= 1;
  });
  return orb == level_->orbs.end() ? std::nullopt : std::optional(*orb);
}

SharedLevel Game::memory_in_reach() const {
  if (!outside_ || current_offer(rules(), world())) return nullptr;
  const std::vector<Palace::Memory>& memories = outside_->palace.memories;
  const auto memory = std::ranges::find_if(
      memories, [this](const Palace::Memory& each) { return is_by(world(), each.cell); });
  return memory == memories.end() ? nullptr : memory->level;
}

void Game::depart(Departure departure) {
  put_tools_away();
  departure_ = departure;
  leaving_ = leaving_ticks;
  notice(Notice::Kind::level_left);
}

void Game::finish_departure() {
  if (departure_ == Departure::palace) return swap_palace();
  level_ = next_level();
  puzzle_ = Puzzle(rules_for(*content_, level_->level));
  arrive();
  take_counsel(counsel_);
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
    level_ = outside_->palace.hall;
    puzzle_ = Puzzle(rules_for(*content_, level_->level));
  }
  recollection_ = {};
  arrive();
}

bool Game::travel(std::optional<Action> action) {
  if (recollection_.level && ++recollection_.age > recollection_ticks) recollection_ = {};
  const std::optional<Cell> orb = action == Action::interact ? orb_in_reach() : std::nullopt;
  if (action == Action::interact && can_leave()) {
    depart(Departure::next_level);
  } else if (orb || (action == Action::toggle_palace && can_act(rules(), world()))) {
    if (orb && !outside_) notebook_.note_orb(*orb);
    depart(Departure::palace);
  } else if (action == Action::toggle_stars && outside_ && !notebook_.known().empty()) {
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
