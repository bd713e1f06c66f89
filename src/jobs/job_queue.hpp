// Requests for one worker, and its replies. A worker is a class with the types `Request` and `Reply`, and a
// member `Reply run(const Request&, const Cancellation&)`. Both types are plain values that base/numbers.hpp
// can write, and are all that passes between the worker and its owner, so it could as well be in a process
// that shares no memory.
#pragma once

#include <atomic>
#include <mutex>
#include <utility>
#include <vector>

#include "jobs/executor.hpp"

namespace rephrased {

// Once it is set, the reply will not be read.
using Cancellation = std::atomic<bool>;

template <class Worker>
class JobQueue {
public:
  using Request = typename Worker::Request;
  using Reply = typename Worker::Reply;

  template <class... Arguments>
  explicit JobQueue(RunOn where, Arguments&&... for_worker)
      : worker_(std::forward<Arguments>(for_worker)...), executor_(where) {}

  bool is_background() const { return executor_.is_background(); }

  // A request that still waits is dropped for a later one of the same topic, unless that is empty.
  void send(Request request, const std::string& topic = {}) {
    executor_.post(topic, [this, request = std::move(request), cancelled = cancelled_] {
      Reply reply = worker_.run(request, *cancelled);
      const std::lock_guard lock(mutex_);
      if (!*cancelled) replies_.push_back(std::move(reply));
    });
  }

  // Those that have come since it was last asked. It never waits.
  std::vector<Reply> take_replies() {
    const std::lock_guard lock(mutex_);
    return std::exchange(replies_, {});
  }

  // Nothing that has been sent will be answered.
  void cancel() {
    executor_.drop_waiting();
    const std::lock_guard lock(mutex_);
    *std::exchange(cancelled_, std::make_shared<Cancellation>()) = true;
    replies_.clear();
  }

  void wait() { executor_.wait(); }

private:
  Worker worker_;
  std::shared_ptr<Cancellation> cancelled_ = std::make_shared<Cancellation>();
  std::mutex mutex_;
  std::vector<Reply> replies_;
  Executor executor_;  // Last, so that its tasks end first.
};

}  // namespace rephrased
