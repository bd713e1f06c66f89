// Keeps the player's folder up to date with the game: after each move, on pausing, and every few seconds of
// walking.
#pragma once

#include "game/game.hpp"
#include "jobs/job_queue.hpp"
#include "saves/home.hpp"
#include "saves/home_lock.hpp"

namespace rephrased {

class SaveWriter {
public:
  struct SaveRequest {
    SaveKey key;
    Save save;
    std::optional<std::pair<std::string, Snapshot>> playing;  // With its file.
  };
  using Request = std::variant<std::string, SaveRequest>;  // The first is the settings' file.
  using Reply = std::optional<Fault>;

  explicit SaveWriter(Home home) : home_(std::move(home)) {}
  Reply run(const Request& request, const Cancellation& cancelled);

private:
  Home home_;
};

class Autosaver {
public:
  // Reads the folder. Throws std::runtime_error if another game is using it. `faults` must outlive this.
  Autosaver(const Path& folder, Faults& faults, RunOn where = RunOn::caller);

  // At the title if no level is given.
  Game open_game(const Content& content, const SharedLevel& level);

  void after_tick(Game& game);
  // Writes all that is left, and waits for it.
  void finish(Game& game);

private:
  // What decides whether the puzzle that is being played needs saving.
  struct Saved {
    Progress progress;
    std::size_t steps = 0;
    Point sol;
  };

  Home read(const Path& folder);
  void save_changes(const Game& game, bool with_puzzle);
  void read_replies(Game& game);

  HomeLock lock_;
  Faults* faults_;
  LoadReport report_;
  Settings settings_;
  SaveSlots saves_;  // As they were read.
  std::optional<Settings> sent_settings_;
  std::map<SaveKey, int> sent_revisions_;
  Saved saved_;
  bool was_watching_ = false;
  bool was_paused_ = true;
  int since_saved_ = 0;
  bool is_failing_ = false;
  JobQueue<SaveWriter> writer_;
};

}  // namespace rephrased
