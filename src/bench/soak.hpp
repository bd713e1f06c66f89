// The monkey in every level in turn and in the ending, in one game, with its picture composed.
#pragma once

#include <set>

#include "bot/monkey.hpp"
#include "player/presenter.hpp"

namespace rephrased {

class Soak {
public:
  // Both must outlive this.
  Soak(const Content& content, Typesetter& typesetter, int seed);
  Soak(const Soak&) = delete;
  Soak& operator=(const Soak&) = delete;

  // Throws if a level's puzzle cannot be saved and taken up again, or Reset cannot leave it.
  void go_round(int ticks_a_level);

  std::int64_t ticks = 0;
  int sentences = 0;
  std::set<Screen> screens;
  std::set<std::string_view> modes;

private:
  void watch();
  void check_save() const;
  void play_and_go_to(const SharedLevel& next, int ticks_a_level);

  Game game_;
  Presenter presenter_;
  BotInput input_{game_};
  Monkey monkey_;
};

}  // namespace rephrased
