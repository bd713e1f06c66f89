// Sounds are named events. A recipe says how one is made, and a cue asks for it to be played.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace rephrased {

// One voice of a sound: a tone, or a band of noise.
struct Voice {
  enum class Wave : std::uint8_t { sine, reed, bell, noise };
  static constexpr std::array<std::string_view, 4> wave_names{"sine", "reed", "bell", "noise"};

  Wave wave = Wave::sine;
  float hertz = 440;
  float glide = 1;  // The pitch at its end, as a multiple of the pitch at its start.
  float gain = 0.2F;
  float start = 0;  // This and the next two are seconds.
  float attack = 0.005F;
  float decay = 0.3F;
};

struct SoundRecipe {
  std::vector<Voice> voices;
  float echo = 0;
  float loop = 0;  // If not 0, it repeats after this many seconds, for as long as the game runs.
};

using SoundRecipes = std::map<std::string, SoundRecipe, std::less<>>;

struct Cue {
  std::string sound;
  float semitones = 0;
  float delay = 0;  // Seconds.
  float gain = 1;
  float pan = 0;  // From -1, left, to 1.
};

struct Rumble {
  float strength = 0;
  float seconds = 0;
};

}  // namespace rephrased
