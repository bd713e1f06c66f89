// Answers requests for hints in one level. On a thread, it studies the level from the start and between
// questions. Run by its caller, it works only within `ask`, so that a script's hints come at the same tick on
// every machine.
#pragma once

#include "game/hints/hint_finder.hpp"
#include "jobs/job_queue.hpp"

namespace rephrased {

class HintWorker {
public:
  struct Begin {
    Level level;
    World start;
  };
  struct SearchAhead {};
  using Request = std::variant<SearchAhead, Begin, Question>;

  struct Reply {
    std::optional<Advice> advice;
    bool has_more_to_learn = false;
  };

  // `content` must outlive this.
  explicit HintWorker(const Content& content) : content_(&content) {}
  Reply run(const Request& request, const Cancellation& cancelled);

private:
  const Content* content_;
  std::optional<HintFinder> finder_;
};

class HintService {
public:
  // `content` must outlive this.
  HintService(const Content& content, Level level, World start, RunOn where);
  HintService(const HintService&) = delete;
  HintService& operator=(const HintService&) = delete;
  // Nothing else may cancel: the finder keeps the flag of its first request.
  ~HintService() { jobs_.cancel(); }

  // It takes the place of any question that is not yet answered.
  void ask(Question question);
  // Call each tick. It never waits, and gives each answer once.
  std::optional<Advice> poll();

private:
  void send(HintWorker::Request request);

  std::optional<HintWorker::Begin> unsent_;
  int unanswered_ = 0;
  JobQueue<HintWorker> jobs_;
};

}  // namespace rephrased
