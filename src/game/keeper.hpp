// Keeps the player's folder up to date with the game: after each move, on pausing, and every few seconds of
// walking.
#pragma once

#include <functional>

#include "base/courier.hpp"
#include "game/game.hpp"
#include "saves/home.hpp"

namespace rephrased {

class Keeper {
public:
  // Reads the folder. `faults` must outlive this.
  Keeper(const Path& folder, Faults& faults, std::unique_ptr<Courier> courier = std::make_unique<Courier>());

  // At the title if no level is given.
  Game open_game(const Content& content, const SharedLevel& level);

  void after_tick(Game& game);

  // Writes all that is left, and waits for it.
  void finish(Game& game);

private:
  void save(const Game& game);
  void hear_back(Game& game);

  Faults* faults_;
  Home home_;
  News news_;
  Settings settings_ = home_.load_settings(news_);
  Shelf shelf_ = home_.load_shelf(news_);

  Progress progress_;  // This and the next three are as they were at the last save.
  std::size_t steps_ = 0;
  bool was_watching_ = false;
  Point sol_;
  int since_saved_ = 0;
  Mode mode_ = Mode::menu;
  bool is_failing_ = false;
  std::unique_ptr<Courier> courier_;  // Last, so that its jobs end before the home does.
};

}  // namespace rephrased
