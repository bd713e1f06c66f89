#include "player/analysis_service.hpp"

namespace rephrased {

Analysis AnalysisWorker::run(const Request& request, const Cancellation& cancelled) const {
  Faults told_already;
  const SharedLevel level = read_level(request.text, request.file, *content_, told_already);
  return request.solved ? weigh_draft(*content_, level, *request.solved, cancelled)
                        : solve_draft(*content_, level, cancelled);
}

void AnalysisService::follow(const Draft& draft) {
  if (std::exchange(studied_, draft.level()) != studied_) {
    jobs_.cancel();
    found_.reset();
    is_thinking_ = true;
    return jobs_.send({draft.toml().text(), to_text(draft.file())});
  }
  for (Analysis& reply : jobs_.take_replies()) {
    is_thinking_ = !found_;
    found_ = std::move(reply);
    if (is_thinking_) jobs_.send({draft.toml().text(), to_text(draft.file()), found_});
  }
}

}  // namespace rephrased
