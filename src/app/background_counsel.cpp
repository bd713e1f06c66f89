#include "app/background_counsel.hpp"

#include <utility>

namespace rephrased {

BackgroundCounsel::~BackgroundCounsel() {
  {
    const std::lock_guard lock(mutex_);
    called_off_ = is_closing_ = true;
  }
  has_news_.notify_one();
  worker_.join();
}

void BackgroundCounsel::enter(SharedLevel level, const World& start) {
  const std::lock_guard lock(mutex_);
  entered_.emplace(std::move(level), start);
  question_.reset();
  answer_.reset();
  called_off_ = true;
  has_news_.notify_one();
}

void BackgroundCounsel::ask(Question question) {
  const std::lock_guard lock(mutex_);
  question_ = std::move(question);
  answer_.reset();
  has_news_.notify_one();
}

std::optional<Advice> BackgroundCounsel::answer() {
  const std::lock_guard lock(mutex_);
  return std::exchange(answer_, std::nullopt);
}

void BackgroundCounsel::work() {
  std::optional<Adviser> adviser;
  for (bool has_more_to_learn = false;;) {
    std::unique_lock lock(mutex_);
    has_news_.wait(lock, [&] { return is_closing_ || entered_ || question_ || has_more_to_learn; });
    if (is_closing_) return;
    const auto entered = std::exchange(entered_, std::nullopt);
    const std::optional<Question> question = std::exchange(question_, std::nullopt);
    called_off_ = false;
    lock.unlock();

    if (entered) adviser.emplace(*content_, *entered->first, entered->second, &called_off_);
    if (!adviser) continue;
    if (question) {
      Advice advice = adviser->advise(*question);
      lock.lock();
      if (!entered_ && !question_) answer_ = std::move(advice);
      lock.unlock();
    }
    has_more_to_learn = adviser->study();
  }
}

}  // namespace rephrased
