// The editor in a window, with its solver, and the game when the designer tries the level.
#pragma once

#include "editor/editor.hpp"
#include "editor/gui.hpp"
#include "player/analysis_service.hpp"
#include "player/file_watcher.hpp"
#include "player/window_game.hpp"

namespace rephrased {

class WindowEditor {
public:
  // `display` must outlive this. The draft has the loaded content.
  WindowEditor(Display& display, const ContentSource& source, LoadedContent loaded, Draft draft,
               Settings settings);

  // Returns whether the designer wants to go on.
  bool frame();

  const Editor& editor() const { return editor_; }
  const std::optional<Game>& trial() const { return trial_; }

private:
  void begin_trial(const SharedLevel& level);
  void run_trial();
  void follow_files(Instant now);

  Display* display_;
  LoadedContent loaded_;
  Settings settings_;
  Gui gui_;
  Editor editor_;
  std::optional<AnalysisService> analysis_{std::in_place, loaded_.content};
  FileWatcher watcher_;
  std::optional<Game> trial_;
  std::optional<WindowGame> shown_trial_;
  bool is_trial_over_ = false;
  bool was_closed_in_trial_ = false;
};

}  // namespace rephrased
