// Works out a hint for one level. It shares nothing that changes, so any one thread may run it.
#pragma once

#include <atomic>
#include <memory>

#include "content/content.hpp"
#include "game/visit/history.hpp"
#include "solver/solver.hpp"

namespace rephrased {

struct Question {
  World world;
  History history;
  std::vector<WordId> known;
};

struct Advice {
  enum class Kind : std::uint8_t {
    plan,
    unmet,  // Every way on needs a word that the player has not met.
    dead_end,
    thinking,  // It has done all that one hint may, and has more to search.
    too_deep,  // It has searched all that it ever may.
  };

  Kind kind = Kind::too_deep;
  Plan plan;
  bool is_proved = true;  // A dead end may only have no way on that is sure.
  WordId unmet = WordId::none;
  int steps_back = 0;  // To the latest world that has a way on; 0 if none is known to.
};

inline constexpr Work work_for_a_hint = work_per_second * 5 / 4;

class HintFinder {
public:
  HintFinder(std::shared_ptr<const Rules> rules, const World& start,
             const std::atomic<bool>* cancelled = nullptr);

  // Searches a little further: for the last question if that is still open, and else all over the level.
  // Returns whether there is more to learn.
  bool search_ahead();
  // Within work_for_a_hint.
  Advice advise(const Question& question);

  Work work() const { return earlier_work_ + solver_->work(); }

private:
  Plan plan_for(const World& world, const Query& query = {});
  Plan playable_plan_for(const World& world, const Query& query = {});
  // Nothing if the work runs out.
  std::optional<int> steps_to_a_way_on(History history);
  Advice find_advice(const Question& question);
  bool is_paused() const { return work() >= pause_at_; }

  std::shared_ptr<const Rules> rules_;
  Limits limits_;
  std::optional<Solver> solver_;
  Plan last_advised_;
  bool has_ruled_out_ = false;
  Work earlier_work_ = 0;  // Of solvers that it has given up.
  Work pause_at_ = 0;
  std::size_t began_afresh_at_ = 0;  // The step of the history that this solver began from.
  std::optional<World> open_question_;
  std::set<std::uint64_t> dead_ends_;  // Worlds of the history, by their hashes.
};

}  // namespace rephrased
