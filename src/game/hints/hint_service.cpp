#include "game/hints/hint_service.hpp"

#include "base/match.hpp"

namespace rephrased {

HintWorker::Reply HintWorker::run(const Request& request, const Cancellation& cancelled) {
  return match(
      request,
      [&](const Begin& begin) {
        finder_.emplace(rules_for(*content_, begin.level), begin.start, &cancelled);
        return Reply{.has_more_to_learn = true};
      },
      [this](const Question& question) {
        return Reply{finder_->advise(question), true};
      },
      [this](SearchAhead) { return Reply{.has_more_to_learn = finder_->search_ahead()}; });
}

HintService::HintService(const Content& content, Level level, World start, RunOn where)
    : unsent_({std::move(level), std::move(start)}), jobs_(where, content) {
  if (jobs_.is_background()) send(*std::exchange(unsent_, std::nullopt));
}

void HintService::send(HintWorker::Request request) {
  ++unanswered_;
  jobs_.send(std::move(request));
}

void HintService::ask(Question question) {
  if (unsent_) send(*std::exchange(unsent_, std::nullopt));
  send(std::move(question));
}

// SearchAhead goes a slice at a time, so that a question waits for one slice at most.
std::optional<Advice> HintService::poll() {
  for (HintWorker::Reply& reply : jobs_.take_replies()) {
    if (--unanswered_ > 0) continue;
    if (reply.has_more_to_learn && jobs_.is_background()) send(HintWorker::SearchAhead{});
    return std::move(reply.advice);
  }
  return std::nullopt;
}

}  // namespace rephrased
