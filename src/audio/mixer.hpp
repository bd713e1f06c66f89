// Plays cues and drones on three buses. It needs no device: whoever wants sound pulls it.
#pragma once

#include <memory>
#include <span>

#include "audio/synth.hpp"

namespace rephrased {

inline constexpr int channel_count = 2;

// `mix` may be called from another thread than the rest.
class Mixer {
public:
  // Both must outlive this.
  Mixer(const SoundRecipes& recipes, const Banks& banks);
  ~Mixer();

  // A cue is dropped if its sound has no recipe, or if too many are playing.
  void play(const Cue& cue);

  // A drone fades in when it is first named, and out when it no longer is. Those that begin together stay
  // in step, even while silent.
  void sustain(const Soundscape& scape);

  // Fills `samples` with what comes next, left and right in turn. None passes -2 dB.
  void mix(std::span<float> samples);

private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace rephrased
