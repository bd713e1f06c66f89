#include "jobs/executor.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace rephrased {

class Executor::Thread {
public:
  ~Thread() {
    change([this] { is_closing_ = true; });
    thread_.join();
  }

  void post(std::string topic, std::function<void()> task) {
    change([&] {
      std::erase_if(waiting_,
                    [&topic](const Task& earlier) { return !topic.empty() && earlier.first == topic; });
      waiting_.emplace_back(std::move(topic), std::move(task));
    });
  }

  void drop_waiting() {
    change([this] { waiting_.clear(); });
  }

  void wait() {
    std::unique_lock lock(mutex_);
    has_changed_.wait(lock, [this] { return waiting_.empty() && !is_busy_; });
  }

private:
  using Task = std::pair<std::string, std::function<void()>>;

  template <class Change>
  void change(Change make) {
    const std::lock_guard lock(mutex_);
    make();
    has_changed_.notify_all();
  }

  void work() {
    for (std::unique_lock lock(mutex_);;) {
      has_changed_.wait(lock, [this] { return is_closing_ || !waiting_.empty(); });
      if (waiting_.empty()) return;
      const std::function<void()> task = std::move(waiting_.front().second);
      waiting_.pop_front();
      is_busy_ = true;
      lock.unlock();
      task();
      lock.lock();
      is_busy_ = false;
      has_changed_.notify_all();
    }
  }

  std::mutex mutex_;  // Guards all below, and is never held during a task.
  std::condition_variable has_changed_;
  std::deque<Task> waiting_;
  bool is_busy_ = false;
  bool is_closing_ = false;
  std::thread thread_{[this] { work(); }};
};

bool has_threads() {
  return REPHRASED_THREADS != 0;
}

Executor::Executor(RunOn where)
    : thread_(where == RunOn::thread && has_threads() ? std::make_unique<Thread>() : nullptr) {}

Executor::~Executor() = default;

void Executor::post(std::string topic, std::function<void()> task) {
  thread_ ? thread_->post(std::move(topic), std::move(task)) : task();
}

void Executor::drop_waiting() {
  if (thread_) thread_->drop_waiting();
}

void Executor::wait() {
  if (thread_) thread_->wait();
}

void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
  // Shared by all calls, so that those within others take up the cores that are left over, and no more.
  static std::atomic<int> idle_cores =
      has_threads() ? static_cast<int>(std::thread::hardware_concurrency()) - 1 : 0;
  struct LentCore {
    explicit LentCore(int cores) : count(cores) { idle_cores -= count; }
    LentCore(const LentCore&) = delete;
    LentCore& operator=(const LentCore&) = delete;
    ~LentCore() { idle_cores += count; }
    int count;
  };
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> helpers;
  for (std::size_t i = next++; i < count; i = next++) {
    while (idle_cores > 0 && next < count && helpers.size() < count) {
      helpers.push_back(std::async(std::launch::async, [&, core = std::make_unique<LentCore>(1)]() mutable {
        const std::unique_ptr<LentCore> held = std::move(core);
        for (std::size_t other = next++; other < count; other = next++) work(other);
      }));
    }
    work(i);
  }
  const LentCore own(helpers.empty() ? 0 : -1);  // While it waits.
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace rephrased
