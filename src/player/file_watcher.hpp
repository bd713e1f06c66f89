// For authors: watches the content's files, and loads them again when they change.
#pragma once

#include "content/mods/source.hpp"
#include "game/tick_clock.hpp"
#include "jobs/job_queue.hpp"
#include "ui/typesetter.hpp"

namespace rephrased {

// The content as it was at one time, with its fonts.
struct LoadedContent {
  std::shared_ptr<const Content> content;
  std::shared_ptr<Typesetter> typesetter;
};

class FileScanner {
public:
  using Request = std::string;  // The level's file.
  using Reply = bool;           // Whether anything has changed since the last.

  explicit FileScanner(ContentSource source) : source_(std::move(source)) {}
  bool run(const std::string& level, const Cancellation& cancelled);

private:
  ContentSource source_;
  std::optional<std::pair<std::string, std::uint64_t>> last_;
};

class FileWatcher {
public:
  // With no content if the change has broken something.
  struct Change {
    LoadedContent loaded;
    std::string trouble;
  };

  explicit FileWatcher(const ContentSource& source, RunOn where = RunOn::thread)
      : source_(source), scanner_(where, source) {}

  // Call each frame, with the content in use and the level's file, which may lie outside it.
  std::optional<Change> poll(Instant now, const Content& in_use, const Path& level);

private:
  ContentSource source_;
  std::optional<Instant> asked_;
  bool awaits_reply_ = false;
  JobQueue<FileScanner> scanner_;
};

}  // namespace rephrased
