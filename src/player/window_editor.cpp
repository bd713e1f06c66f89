#include "player/window_editor.hpp"

namespace rephrased {

WindowEditor::WindowEditor(Display& display, const ContentSource& source, LoadedContent loaded, Draft draft,
                           Settings settings)
    : display_(&display),
      loaded_(std::move(loaded)),
      settings_(std::move(settings)),
      gui_(display.window, loaded_.content->folder / "fonts" / "NotoSans.ttf"),
      editor_(std::move(draft)),
      watcher_(source) {}

void WindowEditor::begin_trial(const SharedLevel& level) {
  trial_.emplace(*loaded_.content, level, Progress{}, settings_);
  trial_->find_hints_on(RunOn::thread);
  trial_->tell(Message::trying_out);
  is_trial_over_ = false;
  shown_trial_.emplace(*display_, *trial_, *loaded_.typesetter);
  shown_trial_->on_tick = [this, back = find_button("F5")] {
    is_trial_over_ = is_trial_over_ || trial_->controls().last_pressed() == back;
  };
}

void WindowEditor::run_trial() {
  was_closed_in_trial_ = !shown_trial_->frame();
  if (!was_closed_in_trial_ && !is_trial_over_ && !trial_->wants_to_quit() && !trial_->view().is_at_title())
    return;
  shown_trial_.reset();
  trial_.reset();
  show_cursor(true);
  Gui::forget_keys();
}

void WindowEditor::follow_files(Instant now) {
  std::optional<FileWatcher::Change> change = watcher_.poll(now, *loaded_.content, editor_.draft.file());
  if (!change) return;
  Faults faults;
  if (change->loaded.content && editor_.take_content(*change->loaded.content, faults)) {
    loaded_ = std::move(change->loaded);
    analysis_.emplace(loaded_.content);
  }
  editor_.trouble = change->trouble + first_error(faults);
  editor_.draft.follow_file();
}

bool WindowEditor::frame() {
  display_->restore_if_lost(Gui::let_go_of_context);
  if (trial_) {
    run_trial();
    return true;
  }
  const Instant now = platform_time();
  follow_files(now);
  analysis_->follow(editor_.draft);
  editor_.analysis = analysis_->found();
  editor_.is_thinking = analysis_->is_thinking();

  const bool is_closing = gui_.begin_frame();
  const Editor::Wish wish = editor_.update(std::exchange(was_closed_in_trial_, false) || is_closing);
  display_->show([this](Pixels screen) { return editor_.viewport.compose(screen); }, Gui::end_frame);

  if (wish.to_play) begin_trial(wish.to_play);
  return !wish.to_close;
}

}  // namespace rephrased
