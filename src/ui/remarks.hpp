// A line that says why something has not worked, where the scene alone cannot.
#pragma once

#include "game/game.hpp"

namespace rephrased {

inline constexpr int remark_ticks = to_ticks(4);

class Remarks {
public:
  void observe(const Game& game);

  // Empty if there is none.
  const std::string& text() const { return text_; }
  int age() const { return age_; }

private:
  void say(const Game& game, std::string_view key, std::string_view insert = {});
  void answer(const Game& game, const Event& event);
  void watch_laws(const Game& game);
  void watch_plates(const Game& game);

  std::string text_;
  int age_ = 0;
  std::vector<Sentence> laws_;
  std::optional<ThingId> too_light_;
};

}  // namespace rephrased
