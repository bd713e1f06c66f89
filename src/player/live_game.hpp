// The game in its window, with the player's saves, and for an author the content's files as they change.
#pragma once

#include "game/saving/autosaver.hpp"
#include "player/file_watcher.hpp"
#include "player/window_game.hpp"

namespace rephrased {

class LiveGame {
public:
  // `display` must outlive this, and so must `autosaver`; with none, nothing is saved. The game has the
  // loaded content.
  LiveGame(Display& display, LoadedContent loaded, Game game, Autosaver* autosaver);
  LiveGame(const LiveGame&) = delete;
  LiveGame& operator=(const LiveGame&) = delete;
  ~LiveGame();

  // Returns whether the player wants to go on.
  bool frame();
  void watch(const ContentSource& source) { watcher_.emplace(source); }
  const Game& game() const { return game_; }
  void feed(const RawEvent& event) { game_.feed(event); }

  std::function<void(const std::string&)> on_copy;

private:
  void show();
  void take(FileWatcher::Change change);

  Display* display_;
  Autosaver* autosaver_;
  LoadedContent loaded_;
  Game game_;
  std::optional<WindowGame> shown_;
  std::optional<FileWatcher> watcher_;
};

}  // namespace rephrased
