// Advice from a thread of its own, which studies each level from the moment that it loads.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "game/adviser.hpp"

namespace rephrased {

class BackgroundCounsel final : public Counsel {
public:
  // `content` must outlive this.
  explicit BackgroundCounsel(const Content& content) : content_(&content), worker_([this] { work(); }) {}
  ~BackgroundCounsel() override;

  void enter(SharedLevel level, const World& start) override;
  void ask(Question question) override;
  std::optional<Advice> answer() override;

private:
  void work();

  const Content* content_;
  std::mutex mutex_;  // Guards all below, and is never held while the worker thinks.
  std::condition_variable has_news_;
  std::optional<std::pair<SharedLevel, World>> entered_;
  std::optional<Question> question_;
  std::optional<Advice> answer_;
  bool is_closing_ = false;
  std::atomic<bool> called_off_ = false;
  std::thread worker_;
};

}  // namespace rephrased
