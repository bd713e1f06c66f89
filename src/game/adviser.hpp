// Works out a hint for one level. It shares nothing that changes, so any one thread may run it.
#pragma once

#include <atomic>
#include <memory>

#include "content/content.hpp"
#include "game/history.hpp"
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
    too_deep,  // The budget ran out.
  };

  Kind kind = Kind::too_deep;
  Plan plan;
  bool is_proved = true;  // A dead end may only have no way on that is sure.
  WordId unmet = WordId::none;
  int steps_back = 0;  // To the latest world that has a way on; 0 if none is known to.
};

class Adviser {
public:
  // Setting `called_off` cuts all work short.
  Adviser(const Content& content, const LevelFile& level, const World& start,
          const std::atomic<bool>* called_off = nullptr);

  // Learns a little more of the level before anything is asked. Returns whether there is more to learn.
  bool study();
  Advice advise(const Question& question);

private:
  Plan plan_for(const World& world, const Query& query = {});
  Plan playable_plan_for(const World& world, const Query& query = {});
  int steps_to_a_way_on(History history);

  std::shared_ptr<const Rules> rules_;
  Limits limits_;
  std::optional<Solver> solver_;
  Plan last_advised_;
  bool has_ruled_out_ = false;
};

// How the game gets its advice: here and now, or from another thread.
class Counsel {
public:
  Counsel() = default;
  Counsel(const Counsel&) = delete;
  Counsel& operator=(const Counsel&) = delete;
  virtual ~Counsel() = default;

  virtual void enter(SharedLevel level, const World& start) = 0;
  // It takes the place of any question that is not yet answered.
  virtual void ask(Question question) = 0;
  // Never waits. Gives each answer once.
  virtual std::optional<Advice> answer() = 0;
};

// It works within `ask`, so that a script's hints come at the same tick on every machine.
std::shared_ptr<Counsel> direct_counsel(const Content& content);

}  // namespace rephrased
