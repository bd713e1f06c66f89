#include "app/window_editor.hpp"

#include "app/background_counsel.hpp"

namespace rephrased {

WindowEditor::WindowEditor(Display& display, ContentSource source, Edition edition, Draft draft,
                           Settings settings)
    : display_(&display),
      edition_(std::move(edition)),
      settings_(std::move(settings)),
      gui_(display.window, edition_.content->folder / "fonts" / "NotoSans.ttf"),
      editor_(std::move(draft)),
      lookout_(std::move(source)) {}

void WindowEditor::begin_trial(const SharedLevel& level) {
  trial_.emplace(*edition_.content, level, Progress{}, settings_);
  trial_->take_counsel(std::make_shared<BackgroundCounsel>(*edition_.content));
  trial_->tell(Tiding::trying_out);
  is_trial_over_ = false;
  shown_trial_.emplace(*display_, *trial_, *edition_.typesetter);
  shown_trial_->on_tick = [this, back = find_button("F5")] {
    is_trial_over_ = is_trial_over_ || trial_->controls().last_pressed() == back;
  };
}

void WindowEditor::run_trial() {
  was_closed_in_trial_ = !shown_trial_->run_frame();
  if (!was_closed_in_trial_ && !is_trial_over_ && !trial_->wants_to_quit() && !trial_->is_at_title()) return;
  shown_trial_.reset();
  trial_.reset();
  show_cursor(true);
  Gui::forget_keys();
}

void WindowEditor::follow_files(Instant now) {
  std::optional<Lookout::Change> change = lookout_.look(now, edition_.content, editor_.draft.file());
  if (!change) return;
  Faults faults;
  if (change->edition.content && editor_.take_content(*change->edition.content, faults))
    edition_ = std::move(change->edition);
  editor_.trouble = change->trouble + first_error(faults);
  editor_.draft.follow_file();
}

bool WindowEditor::run_frame() {
  if (trial_) {
    run_trial();
    return true;
  }
  const Instant now = platform_time();
  follow_files(now);
  analysis_.follow(edition_.content, editor_.draft.level());
  editor_.analysis = analysis_.found();
  editor_.is_thinking = analysis_.is_thinking();

  const bool is_closing = gui_.begin_frame();
  const Editor::Wish wish = editor_.update(std::exchange(was_closed_in_trial_, false) || is_closing);
  display_->show([this](Pixels screen) { return editor_.viewport.compose(screen); }, Gui::end_frame);
  display_->rest(now);
  if (wish.to_play) begin_trial(wish.to_play);
  return !wish.to_close;
}

}  // namespace rephrased
