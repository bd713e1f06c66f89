// Solves the level that is being edited, in the background, and begins again whenever it changes.
#pragma once

#include "editor/analysis.hpp"
#include "editor/draft.hpp"
#include "jobs/job_queue.hpp"

namespace rephrased {

class AnalysisWorker {
public:
  struct Request {
    std::string text;
    std::string file;
    std::optional<Analysis> solved;  // With the quick part done, the rest is wanted.
  };
  using Reply = Analysis;

  explicit AnalysisWorker(std::shared_ptr<const Content> content) : content_(std::move(content)) {}
  Analysis run(const Request& request, const Cancellation& cancelled) const;

private:
  std::shared_ptr<const Content> content_;
};

class AnalysisService {
public:
  // The drafts must have this content.
  explicit AnalysisService(std::shared_ptr<const Content> content)
      : jobs_(RunOn::thread, std::move(content)) {}
  AnalysisService(const AnalysisService&) = delete;
  AnalysisService& operator=(const AnalysisService&) = delete;
  ~AnalysisService() { jobs_.cancel(); }

  // Call each frame.
  void follow(const Draft& draft);

  // Of the level last given.
  const std::optional<Analysis>& found() const { return found_; }
  bool is_thinking() const { return is_thinking_; }

private:
  SharedLevel studied_;
  std::optional<Analysis> found_;
  bool is_thinking_ = false;
  JobQueue<AnalysisWorker> jobs_;
};

}  // namespace rephrased
