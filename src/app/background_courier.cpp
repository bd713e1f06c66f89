#include "app/background_courier.hpp"

namespace rephrased {

BackgroundCourier::~BackgroundCourier() {
  {
    const std::lock_guard lock(mutex_);
    is_closing_ = true;
  }
  has_changed_.notify_all();
  worker_.join();
}

void BackgroundCourier::send(int errand, Job job) {
  const std::lock_guard lock(mutex_);
  std::erase_if(waiting_, [errand](const auto& earlier) { return earlier.first == errand; });
  waiting_.emplace_back(errand, std::move(job));
  has_changed_.notify_all();
}

void BackgroundCourier::wait() {
  std::unique_lock lock(mutex_);
  has_changed_.wait(lock, [this] { return waiting_.empty() && !is_busy_; });
}

std::vector<std::optional<Fault>> BackgroundCourier::collect() {
  const std::lock_guard lock(mutex_);
  return std::exchange(done_, {});
}

void BackgroundCourier::work() {
  for (std::unique_lock lock(mutex_);;) {
    has_changed_.wait(lock, [this] { return is_closing_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    const Job job = std::move(waiting_.front().second);
    waiting_.pop_front();
    is_busy_ = true;
    lock.unlock();
    std::optional<Fault> outcome = job();
    lock.lock();
    is_busy_ = false;
    done_.push_back(std::move(outcome));
    has_changed_.notify_all();
  }
}

}  // namespace rephrased
