// Solves the level that is being edited, on a thread of its own, and begins again whenever it changes.
#pragma once

#include <future>

#include "editor/analysis.hpp"

namespace rephrased {

class BackgroundAnalysis {
public:
  BackgroundAnalysis() = default;
  BackgroundAnalysis(const BackgroundAnalysis&) = delete;
  BackgroundAnalysis& operator=(const BackgroundAnalysis&) = delete;
  ~BackgroundAnalysis() { called_off_ = true; }

  // Call each frame. It never waits.
  void follow(const std::shared_ptr<const Content>& content, const SharedLevel& level);

  // Of the level last given.
  const std::optional<Analysis>& found() const { return found_; }
  bool is_thinking() const { return job_.valid(); }

private:
  SharedLevel studied_;
  std::optional<Analysis> found_;
  std::atomic<bool> called_off_ = false;
  std::future<Analysis> job_;  // Last, so that it ends before the flag does.
};

}  // namespace rephrased
