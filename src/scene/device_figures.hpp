// What a device is up to: a gauge of its states with the verb that it waits for, and lines to what it works.
#pragma once

#include "scene/inlay.hpp"

namespace rephrased {

class DeviceFigures {
public:
  explicit DeviceFigures(const Game& game);

  void observe(const Game& game);
  void draw(const Easel& easel) const;

private:
  struct Lead {
    int device = 0;  // The line is live once this one has stirred.
    Inlay inlay;
  };

  std::vector<Lead> leads_;
};

}  // namespace rephrased
