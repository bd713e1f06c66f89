// The scene and the interface together. Both are made anew for each visit.
#pragma once

#include "game/game.hpp"
#include "player/landscape.hpp"
#include "player/replay.hpp"
#include "ui/interface.hpp"

namespace rephrased {

class Presenter {
public:
  // Both must outlive this.
  Presenter(const Game& game, Typesetter& typesetter, RunOn meshes_made = RunOn::caller)
      : game_(&game), typesetter_(&typesetter), landscape_(game, meshes_made) {}

  // Call after each tick.
  Feedback observe();
  float heading() const { return landscape_.heading(); }

  Frame compose(const Labels& labels, Pixels screen, float blend);

  // What the last picture had at a point of the screen, which runs from 0 to 1 with y up.
  raw::Pointer pointer_at(Vec2 point) const;

  // The reverse: a point of that picture at which the pointer would be over that, if there is one.
  std::optional<Vec2> find(const raw::Pointer& wanted) const;

private:
  void mind_replay();
  std::optional<Vec2> find_in_level(const raw::Pointer& wanted) const;

  const Game* game_;
  Typesetter* typesetter_;
  Landscape landscape_;
  std::optional<Replay> replay_;
  Interface interface_;
  View view_;
  FloorPlace floor_;
  std::vector<Pickable> pickables_;
  Vec2 canvas_;
};

}  // namespace rephrased
