// The editor in a window, with its solver, and the game when the designer tries the level.
#pragma once

#include "app/background_analysis.hpp"
#include "app/lookout.hpp"
#include "app/window_game.hpp"
#include "editor/editor.hpp"
#include "editor/gui.hpp"

namespace rephrased {

class WindowEditor {
public:
  // `display` must outlive this. The draft has the edition's content.
  WindowEditor(Display& display, ContentSource source, Edition edition, Draft draft, Settings settings);

  // Returns whether the designer wants to go on.
  bool run_frame();

  const Editor& editor() const { return editor_; }
  const std::optional<Game>& trial() const { return trial_; }

private:
  void begin_trial(const SharedLevel& level);
  void run_trial();
  void follow_files(Instant now);

  Display* display_;
  Edition edition_;
  Settings settings_;
  Gui gui_;
  Editor editor_;
  BackgroundAnalysis analysis_;
  Lookout lookout_;
  std::optional<Game> trial_;
  std::optional<WindowGame> shown_trial_;
  bool is_trial_over_ = false;
  bool was_closed_in_trial_ = false;
};

}  // namespace rephrased
