#include "app/background_analysis.hpp"

namespace rephrased {

void BackgroundAnalysis::follow(const std::shared_ptr<const Content>& content, const SharedLevel& level) {
  if (level != studied_) {
    called_off_ = true;
    found_.reset();
  }
  if (job_.valid() && job_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
  if (called_off_.exchange(false)) {
    studied_ = level;
    job_ = std::async(std::launch::async,
                      [this, content, level] { return solve_draft(*content, level, called_off_); });
  } else if (job_.valid()) {
    const bool is_first_part = !found_;
    found_ = job_.get();
    if (is_first_part)
      job_ = std::async(std::launch::async, [this, content, level, solved = *found_] {
        return weigh_draft(*content, level, solved, called_off_);
      });
  }
}

}  // namespace rephrased
