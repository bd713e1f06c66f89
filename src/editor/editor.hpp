// The level editor's panels, keys and questions. It draws with Dear ImGui, and knows of no window or thread.
#pragma once

#include "editor/analysis.hpp"
#include "editor/panels/toolbox.hpp"
#include "editor/panels/word_panel.hpp"

namespace rephrased {

class Editor {
public:
  explicit Editor(Draft opened);

  // What it asks of whoever runs it.
  struct Wish {
    bool to_close = false;
    SharedLevel to_play;
  };
  // Between the beginning and the end of a frame of the interface.
  Wish update(bool is_asked_to_close);
  // Returns whether the level is valid with that content, which must then outlive this.
  bool take_content(const Content& content, Faults& faults);

  Draft draft;
  Viewport viewport;
  std::optional<Analysis> analysis;  // Of the level as it now is.
  bool is_thinking = false;
  std::string trouble;  // With the content's files.

private:
  enum class Question : std::uint8_t { none, close, overwrite, name };

  void show_file_buttons();
  void show_left_panel();
  void show_right_panel();
  void show_selection(const Item& item);
  void show_news() const;
  void ask();
  void save(const Path& file);
  void steer_camera();
  SharedLevel level_from_here() const;

  Toolbox tools_;
  WordPanel words_;
  bool shows_words_ = false;
  Question question_ = Question::none;
  std::string typed_file_;
  Wish wish_;
};

}  // namespace rephrased
