// Does slow jobs, such as writing the player's files, on a thread of its own, so that no frame waits for
// them.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "base/courier.hpp"

namespace rephrased {

class BackgroundCourier final : public Courier {
public:
  ~BackgroundCourier() override;

  void send(int errand, Job job) override;
  void wait() override;
  std::vector<std::optional<Fault>> collect() override;

private:
  void work();

  std::mutex mutex_;  // Guards all below, and is never held during a job.
  std::condition_variable has_changed_;
  std::deque<std::pair<int, Job>> waiting_;
  std::vector<std::optional<Fault>> done_;
  bool is_busy_ = false;
  bool is_closing_ = false;
  std::thread worker_{[this] { work(); }};
};

}  // namespace rephrased
