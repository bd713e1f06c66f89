// Sol's motions. Each has a weight that eases in and out, and the joints take their blend.
#pragma once

#include "frame/easing.hpp"
#include "game/visit/visit_view.hpp"

namespace rephrased {

class SolPose {
public:
  // How his legs are going: `pace` from 0 to about 1, and `stride` in steps taken.
  struct Gait {
    float pace = 0;
    float stride = 0;
    float seconds = 0;
    float bank = 0;   // Degrees that he leans into a turn.
    float surge = 0;  // And forward as he speeds up, or back as he stops.
  };

  // `gaze` is the degrees that his head would turn to see what has caught his eye.
  void observe(const VisitView& visit, bool is_drawing, float pace, float gaze);

  // From where he stands and faces.
  glm::mat4 body(Gait gait, float blend) const;

  // Degrees from side to side.
  float roll(Gait gait, float blend) const;
  // Of a piece of his model, by its name, within the body.
  glm::mat4 joint(const Piece& piece, Gait gait, float blend) const;

private:
  enum class Motion : std::uint8_t {
    rising,
    falling,
    carrying,
    speaking,
    reaching,
    cheering,
    tumbling,
    teetering,
    sitting,
    lying
  };

  float weight(Motion motion, float blend) const { return weights_[index_of(motion)].at(blend); }
  glm::vec3 arm(float side, Gait gait, float blend) const;
  glm::vec3 leg(float side, Gait gait, float blend) const;

  std::array<Spring<float>, 10> weights_;
  Spring<float> squash_;
  Spring<float> gaze_;
  int reach_left_ = 0;
  int cheer_left_ = 0;
  int idle_ = 0;
};

}  // namespace rephrased
