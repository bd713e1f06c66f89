// One level as it is seen. It only reads the game: it animates once a tick, and draws at any moment between.
#pragma once

#include "scene/altar_figures.hpp"
#include "scene/conductor.hpp"
#include "scene/cues.hpp"
#include "scene/device_figures.hpp"
#include "scene/doorway_figures.hpp"
#include "scene/fixture_figures.hpp"
#include "scene/floor_figure.hpp"
#include "scene/gate_figures.hpp"
#include "scene/ground_figure.hpp"
#include "scene/hint_figure.hpp"
#include "scene/landmarks.hpp"
#include "scene/orbital_figure.hpp"
#include "scene/rewind_figure.hpp"
#include "scene/tableau_figure.hpp"
#include "scene/thing_figures.hpp"
#include "scene/time_figure.hpp"
#include "scene/wave_figure.hpp"

namespace rephrased {

class Scene {
public:
  explicit Scene(const Game& game);

  // Call after each tick, while the game is still in this scene's level.
  Feedback observe(const Game& game);

  // `blend` is how far it is from the tick before the last to the last.
  Frame compose(const Game& game, Pixels screen, float blend) const {
    return compose(game, screen, blend, camera_.shot(blend));
  }
  // From another place than its own camera's.
  Frame compose(const Game& game, Pixels screen, float blend, const Shot& shot) const;
  Shot shot() const { return camera_.shot(1); }

  // Of the camera, which walking is relative to.
  float heading() const { return camera_.heading(); }

private:
  void frame_title(const Game& game);

  ModelKit models_;
  GroundFigure ground_;
  SolFigure sol_;
  Camera camera_;
  ThingFigures things_;
  TimeFigure time_;
  GateFigures gates_;
  DeviceFigures devices_;
  AltarFigures altars_;
  FixtureFigures fixtures_;
  Landmarks landmarks_;
  DoorwayFigures doorways_;
  TableauFigure tableau_;
  HintFigure hint_;
  WaveFigure wave_;
  RewindFigure rewind_;
  FloorFigure floor_;
  OrbitalFigure orbital_;
  Particles particles_;
  Conductor conductor_;
  bool is_at_title_ = false;
  int age_ = 0;
};

}  // namespace rephrased
