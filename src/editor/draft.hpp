// A level that is being edited. Its text is all that there is, so undoing gives back the very bytes. It is
// always a valid level, and until it is saved a copy lies beside its file as NAME.unsaved.
#pragma once

#include <functional>

#include "content/content.hpp"
#include "editor/toml_text.hpp"

namespace rephrased {

class Draft {
public:
  // A file that is not there begins as a small island. Nothing, if it has faults.
  static std::optional<Draft> open(const Content& content, const Path& file, Faults& faults);

  const Content& content() const { return *content_; }
  const Path& file() const { return file_; }
  const TomlText& toml() const { return toml_; }
  const SharedLevel& level() const { return level_; }
  bool has_unsaved_work() const { return toml_.text() != saved_; }
  bool can_undo() const { return !undone_to_.empty(); }
  bool can_redo() const { return !redone_to_.empty(); }
  // What the designer should be told of the last thing done; empty if nothing.
  const std::string& news() const { return news_; }

  // Refused if the level would then have a fault. Changes are one step of undoing until the gesture ends.
  bool change(const std::function<void(TomlText&)>& edit);
  void end_gesture();
  void undo() { step(undone_to_, redone_to_); }
  void redo() { step(redone_to_, undone_to_); }

  // Whether saving there would write over something that was not read from there.
  bool would_overwrite(const Path& file) const;
  bool save_as(const Path& file);
  void discard() const;

  // Returns whether the level is valid with that content, which must then outlive this.
  bool take_content(const Content& content, Faults& faults);
  // If another program has changed the file, and there is no unsaved work, that becomes a step.
  void follow_file();

private:
  Draft(const Content& content, Path file) : content_(&content), file_(std::move(file)) {}
  bool adopt(TomlText toml);
  void step(std::vector<std::string>& from, std::vector<std::string>& to);

  Path spare() const { return Path(file_) += ".unsaved"; }

  const Content* content_;
  Path file_;
  std::optional<std::string> on_disk_;
  std::string saved_;
  TomlText toml_{""};
  SharedLevel level_;
  std::vector<std::string> undone_to_;
  std::vector<std::string> redone_to_;
  bool is_in_gesture_ = false;
  bool is_spare_stale_ = false;
  std::string news_;
};

}  // namespace rephrased
