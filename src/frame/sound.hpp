// Sounds are named events. A recipe says how one is made, and a cue asks for it to be played.
#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/enums.hpp"
#include "base/file.hpp"

namespace rephrased {

// One voice of a sound: a tone, or a band of noise.
struct Voice {
  enum class Wave : std::uint8_t { sine, reed, bell, noise };

  Wave wave = Wave::sine;
  float hertz = 440;
  float glide = 1;  // The pitch at its end, as a multiple of the pitch at its start.
  float gain = 0.2F;
  float start = 0;  // This and the next two are seconds.
  float attack = 0.005F;
  float decay = 0.3F;
};

enum class Bus : std::uint8_t { music, effects, ambience };

struct SoundRecipe {
  std::vector<Voice> voices;
  float echo = 0;
  float loop = 0;  // If not 0, it repeats after this many seconds.
  Bus bus = Bus::effects;
  float reach = 30;            // Metres at which it has faded away, if it comes from somewhere.
  bool is_everywhere = false;  // A loop that plays unasked.
};

using SoundRecipes = std::map<std::string, SoundRecipe, std::less<>>;

struct Cue {
  std::string sound;
  float semitones = 0;
  float delay = 0;  // Seconds.
  float gain = 1;
  std::optional<glm::vec3> at;
};

inline constexpr int score_layers = 4;

// Ogg loops of music, by name.
using Banks = std::map<std::string, Path, std::less<>>;

// A loop, of a recipe or a bank, that goes on for as long as it is asked for.
struct Drone {
  std::string sound;
  float gain = 1;
  std::optional<glm::vec3> at;
};

struct Volumes {
  std::array<float, enum_names<Bus>.size()> buses{1, 1, 1};
  bool is_mono = false;
};

// All that lasts, as it is now.
struct Soundscape {
  glm::vec3 ear{};
  glm::vec3 ahead{0, 0, -1};
  std::vector<Drone> drones;
  Volumes volumes;
};

struct Rumble {
  float strength = 0;
  float seconds = 0;
};

}  // namespace rephrased
