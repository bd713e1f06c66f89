// Watches the content's files from another thread, and loads them again when they change.
#pragma once

#include <future>

#include "content/source.hpp"
#include "game/pacer.hpp"
#include "ui/typesetter.hpp"

namespace rephrased {

// The content as it was at one time, with its fonts.
struct Edition {
  std::shared_ptr<const Content> content;
  std::shared_ptr<Typesetter> typesetter;
};

class Lookout {
public:
  // With no content if the change has broken something.
  struct Change {
    Edition edition;
    std::string trouble;
  };

  explicit Lookout(ContentSource source);

  // Call each frame, with the content in use and the level's file, which may lie outside it.
  std::optional<Change> look(Instant now, const std::shared_ptr<const Content>& in_use, const Path& level);

  // Until the look that has been begun is done.
  void wait() const {
    if (report_.valid()) report_.wait();
  }

private:
  struct Report {
    std::uint64_t stamp = 0;
    std::optional<Change> change;
  };

  ContentSource source_;
  std::optional<Path> level_;
  std::optional<std::uint64_t> stamp_;
  Instant looked_{};
  std::future<Report> report_;
};

}  // namespace rephrased
