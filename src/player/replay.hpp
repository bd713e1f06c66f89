// A rule, watched again: the stretch of its lesson's solution in which it is first used, played by the bot in
// a loop.
#pragma once

#include "bot/recording.hpp"
#include "scene/scene.hpp"

namespace rephrased {

class Replay {
public:
  // `content` must outlive this. The rule must have a lesson.
  Replay(const Content& content, Mechanic rule, const Settings& settings);

  Mechanic rule() const { return rule_; }
  const Game& game() const { return game_; }
  // It starts again when it has ended.
  Feedback tick();
  Frame compose(Pixels screen, float blend) const;

private:
  Mechanic rule_;
  Recording inputs_;
  std::size_t first_ = 0;
  std::size_t next_ = 0;
  Game start_;
  Game game_;
  std::shared_ptr<const LevelMeshes> meshes_;
  std::optional<Scene> scene_;
  std::string said_;
};

}  // namespace rephrased
