// Where slow jobs are done. This one does them at once.
#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "base/fault.hpp"

namespace rephrased {

class Courier {
public:
  using Job = std::function<std::optional<Fault>()>;

  Courier() = default;
  Courier(const Courier&) = delete;
  Courier& operator=(const Courier&) = delete;
  virtual ~Courier() = default;

  // Jobs are done in order, but one that still waits is dropped for a later one of the same errand.
  virtual void send(int /*errand*/, Job job) { outcomes_.push_back(std::exchange(job, {})()); }
  virtual void wait() {}

  // The outcomes since it was last asked.
  virtual std::vector<std::optional<Fault>> collect() { return std::exchange(outcomes_, {}); }

private:
  std::vector<std::optional<Fault>> outcomes_;
};

}  // namespace rephrased
