// A box in a level that has a camera of its own while Sol is in it.
#pragma once

#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/cell.hpp"
#include "base/enums.hpp"
#include "content/toml/document.hpp"

namespace rephrased {

struct CameraZone {
  enum class Blend : std::uint8_t { time, position };

  std::string name;
  glm::vec3 low{};
  glm::vec3 high{};
  int priority = 0;

  // What is left out is found by framing `frames`, or failing that the ground in the box.
  std::optional<glm::vec3> focus;
  std::optional<float> span;
  std::vector<Cell> frames;
  float heading = 45;
  float pitch = 37;

  float track = 0;              // How far the focus goes toward Sol, from 0 to 1...
  glm::vec2 clamp{1000, 1000};  // ...and at most how many metres, east-west and north-south.

  Blend blend = Blend::time;
  float seconds = 1;  // A blend by time takes about this long...
  float margin = 2;   // ...and one by position, this many metres in from the box's sides.
};

// How the camera shows a sentence for the first time.
enum class ShowcaseMode : std::uint8_t { pause, lead };

struct CameraPlan {
  std::vector<CameraZone> zones;
  ShowcaseMode showcase = ShowcaseMode::pause;
};

}  // namespace rephrased
