#include "editor/draft.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rephrased {

namespace {

constexpr std::string_view island = R"(format = 1
name = "New Level"
ground = """
.1111111.
111111111
111111111
111111111
.1111111.
"""
start = [0, 2]
goal = [8, 2]
drawing = true
voice = []
)";

std::optional<std::string> text_if_there(const Path& file) {
  Faults unheeded;
  return read_file(file, unheeded);
}

}  // namespace

std::optional<Draft> Draft::open(const Content& content, const Path& file, Faults& faults) {
  Draft draft(content, file);
  std::error_code error;
  if (std::filesystem::exists(file, error) &&
      (!read_text_file(file, faults) || !(draft.on_disk_ = read_file(file, faults))))
    return std::nullopt;
  draft.saved_ = draft.on_disk_.value_or(std::string(island));
  if (draft.saved_.find('\n') == std::string::npos)
    draft.saved_ = plain_lines(draft.saved_);  // TOML has no lone CR.
  draft.toml_ = TomlText(draft.saved_);
  if (!draft.take_content(content, faults)) return std::nullopt;
  if (const std::optional<std::string> left = text_if_there(draft.spare()); left && *left != draft.saved_) {
    if (!draft.change([&left](TomlText& toml) { toml = TomlText(*left); })) {
      faults.push_back(
          {to_text(draft.spare()), 1,
           fmt::format("this unsaved work cannot be opened ({}); mend it or delete it", draft.news_)});
      return std::nullopt;
    }
    draft.end_gesture();
    draft.news_ = "Unsaved work from last time is back. Undo shows the file as it was saved.";
  }
  return draft;
}

bool Draft::take_content(const Content& content, Faults& faults) {
  SharedLevel level = read_level(toml_.text(), to_text(file_), content, faults);
  if (!level) return false;
  content_ = &content;
  level_ = std::move(level);
  return true;
}

bool Draft::adopt(TomlText toml) {
  Faults faults;
  SharedLevel level = read_level(toml.text(), to_text(file_), *content_, faults);
  news_ = level ? "" : "Not done: " + std::ranges::find(faults, false, &Fault::warning)->cause;
  if (!level) return false;
  level_ = std::move(level);
  toml_ = std::move(toml);
  is_spare_stale_ = true;
  return true;
}

// The spare is written only now, so that a drag does not wait for the disk.
void Draft::end_gesture() {
  is_in_gesture_ = false;
  if (!std::exchange(is_spare_stale_, false)) return;
  if (!has_unsaved_work()) return discard();
  if (const std::optional<Fault> fault = write_file(spare(), toml_.text()))
    news_ = "A crash would lose this work: " + describe(*fault);
}

void Draft::discard() const {
  std::error_code error;
  std::filesystem::remove(spare(), error);
}

bool Draft::change(const std::function<void(TomlText&)>& edit) {
  TomlText changed = toml_;
  edit(changed);
  std::string before = toml_.text();
  if (changed.text() == before) return true;
  if (!adopt(std::move(changed))) return false;
  if (!std::exchange(is_in_gesture_, true)) undone_to_.push_back(std::move(before));
  redone_to_.clear();
  return true;
}

void Draft::step(std::vector<std::string>& from, std::vector<std::string>& to) {
  end_gesture();
  std::string now = toml_.text();
  if (from.empty() || !adopt(TomlText(from.back()))) return;
  from.pop_back();
  to.push_back(std::move(now));
}

bool Draft::would_overwrite(const Path& file) const {
  const std::optional<std::string> there = text_if_there(file);
  return there && (file != file_ || there != on_disk_);
}

bool Draft::save_as(const Path& file) {
  const std::optional<Fault> fault = write_file(file, toml_.text());
  news_ = fault ? describe(*fault) : "Saved " + to_text(file);
  if (fault) return false;
  discard();
  file_ = file;
  on_disk_ = saved_ = toml_.text();
  return true;
}

void Draft::follow_file() {
  const std::optional<std::string> there = text_if_there(file_);
  if (!there || there == on_disk_ || has_unsaved_work()) return;
  end_gesture();
  if (!change([&there](TomlText& toml) { toml = TomlText(*there); })) return;
  end_gesture();
  on_disk_ = saved_ = *there;
  discard();
}

}  // namespace rephrased
