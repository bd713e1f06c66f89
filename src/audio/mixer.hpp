// Plays cues over the sounds that loop. It needs no device: whoever wants sound pulls it.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "frame/sound.hpp"

namespace rephrased {

inline constexpr int channel_count = 2;

// `play` and `mix` may be called from different threads.
class Mixer {
public:
  explicit Mixer(const SoundRecipes& recipes);
  ~Mixer();

  // A cue is dropped if its sound has no recipe, or if too many are playing.
  void play(const Cue& cue);
  // Fills `samples` with what comes next, left and right in turn. None passes full scale.
  void mix(std::span<float> samples);

private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

// Mixed samples as the bytes of a 16-bit WAV file.
std::string to_wav(std::span<const float> samples);

}  // namespace rephrased
