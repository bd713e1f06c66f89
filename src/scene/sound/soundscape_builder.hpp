// A level's lasting sound: its score, which gains a layer as the level wakes; the ambience of its place; and
// the nearest fire, waterfall, wind, wheel and beam.
#pragma once

#include "frame/sound.hpp"
#include "game/visit/visit_view.hpp"
#include "scene/camera/shot.hpp"
#include "world/things/beams.hpp"

namespace rephrased {

class SoundscapeBuilder {
public:
  void observe(const VisitView& visit);

  // From 1, for a level asleep, to all of them once it is won.
  int layers() const { return layers_; }

  Soundscape soundscape(const VisitView& visit, const Shot& shot, std::span<const Beam> beams) const;

private:
  void add_music(const VisitView& visit, float hush, Soundscape& scape) const;

  int layers_ = 1;
  bool has_begun_ = false;  // A puzzle that is taken up again has the layers of its moves.

  bool has_counted_ = true;  // The latest wave, which counts once it changes something.
};

}  // namespace rephrased
