// The game in its window, with the player's saves, following the content's files as they change.
#pragma once

#include "app/lookout.hpp"
#include "app/window_game.hpp"
#include "game/keeper.hpp"

namespace rephrased {

class LiveGame {
public:
  // `display` must outlive this, and so must `keeper`; with none, nothing is saved. The game has the
  // edition's content.
  LiveGame(Display& display, ContentSource source, Edition edition, Game game, Keeper* keeper);
  LiveGame(const LiveGame&) = delete;
  LiveGame& operator=(const LiveGame&) = delete;
  ~LiveGame();

  // Returns whether the player wants to go on.
  bool run_frame();
  const Game& game() const { return game_; }
  void feed(const RawEvent& event) { game_.feed(event); }

  std::function<void(const std::string&)> on_copy;

private:
  void show();
  void take(Lookout::Change change);

  Display* display_;
  Keeper* keeper_;
  Edition edition_;
  Game game_;
  std::optional<WindowGame> shown_;
  Lookout lookout_;
};

}  // namespace rephrased
