// Where slow work is done. This folder is the only one that starts threads.
#pragma once

#include <functional>
#include <memory>
#include <string>

namespace rephrased {

// A build with no threads does all at once.
enum class RunOn : std::uint8_t { caller, thread };

bool has_threads();

// Runs tasks in order. Its destructor waits for those that are left.
class Executor {
public:
  explicit Executor(RunOn where);
  ~Executor();

  bool is_background() const { return thread_ != nullptr; }
  // A task that still waits is dropped for a later one of the same topic, unless that is empty.
  void post(std::string topic, std::function<void()> task);
  void drop_waiting();
  void wait();

private:
  class Thread;
  std::unique_ptr<Thread> thread_;
};

// Calls `work` with each index below the count, in any order, on as many cores as there are.
void for_each_in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace rephrased
