#include "editor/editor.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/text.hpp"
#include "editor/panels/inspector.hpp"
#include "editor/panels/markers.hpp"
#include "editor/panels/solver_panel.hpp"
#include "editor/panels/widgets.hpp"

namespace rephrased {

namespace {

constexpr float left_ems = 13.5F;
constexpr float right_ems = 17;

bool shortcut(ImGuiKeyChord chord) {
  return !ImGui::GetIO().WantCaptureKeyboard && ImGui::IsKeyChordPressed(chord);
}

bool button(const char* label, const char* help, bool is_enabled = true) {
  ImGui::BeginDisabled(!is_enabled);
  const bool is_pressed = ImGui::Button(label);
  ImGui::EndDisabled();
  explain(help);
  return is_pressed;
}

void begin_panel(const char* name, bool is_right, float ems) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({is_right ? screen.x : 0, 0}, ImGuiCond_Always, {is_right ? 1.0F : 0.0F, 0});
  ImGui::SetNextWindowSize({ImGui::GetFontSize() * ems, screen.y});
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus);
}

}  // namespace

Editor::Editor(Draft opened) : draft(std::move(opened)) {
  tools_.take_content(draft.content());
  viewport.show(draft.level());
}

bool Editor::take_content(const Content& content, Faults& faults) {
  if (!draft.take_content(content, faults)) return false;
  tools_.take_content(content);
  viewport.show(draft.level());
  return true;
}

void Editor::save(const Path& file) {
  typed_file_ = to_text(file);
  if (draft.would_overwrite(file)) {
    question_ = Question::overwrite;
  } else {
    draft.save_as(file);
  }
}

// From the cell under the mouse, if he can start there.
SharedLevel Editor::level_from_here() const {
  TomlText toml = draft.toml();
  if (tools_.pointed) toml.set({}, "start", toml_cell(*tools_.pointed));
  Faults unheeded;
  const SharedLevel moved = read_level(toml.text(), to_text(draft.file()), draft.content(), unheeded);
  return moved ? moved : draft.level();
}

void Editor::show_file_buttons() {
  paragraph(to_text(draft.file().filename()) + (draft.has_unsaved_work() ? "  (unsaved)" : ""), gui_amber);
  explain(to_text(draft.file()));
  if (button("Save", "Ctrl+S") || ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_S)) save(draft.file());
  ImGui::SameLine();
  if (button("Save as", "Ctrl+Shift+S") || shortcut(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_S))
    std::tie(question_, typed_file_) = std::pair(Question::name, to_text(draft.file().filename()));
  ImGui::SameLine();
  if (button("Undo", "Ctrl+Z", draft.can_undo()) || shortcut(ImGuiMod_Ctrl | ImGuiKey_Z)) draft.undo();
  ImGui::SameLine();
  if (button("Redo", "Ctrl+Y", draft.can_redo()) || shortcut(ImGuiMod_Ctrl | ImGuiKey_Y) ||
      shortcut(ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z))
    draft.redo();
  if (button("Play", "F5 plays from the cell under the mouse, and comes back.") ||
      ImGui::IsKeyPressed(ImGuiKey_F5, false))
    wish_.to_play = level_from_here();
  ImGui::SameLine();
  if (button("Game's view",
             "Home. The right button turns the view, the middle one or the arrows slide it, and the wheel "
             "zooms.") ||
      shortcut(ImGuiKey_Home))
    viewport.look_as_the_game_does();
  ImGui::SameLine();
  if (button("Words", "The word editor.")) shows_words_ = !shows_words_;
}

void Editor::show_left_panel() {
  begin_panel("Tools", false, left_ems);
  show_file_buttons();
  ImGui::SeparatorText("Tools");
  tools_.show();
  ImGui::SeparatorText("Solver");
  show_analysis(draft, analysis, is_thinking);
  ImGui::End();
}

void Editor::show_selection(const Item& item) {
  paragraph(fmt::format("{} at {}", label_of(draft.toml(), item),
                        toml_cell(*draft.toml().find(item, "at")->cell())),
            gui_amber);
  inspect(draft, item);
  if (item.list == "camera" &&
      button("Use this view", "The zone takes the editor's focus, span, heading and pitch.")) {
    draft.change([&item, &shot = viewport.shot](TomlText& toml) {
      toml.set(item, "focus", toml_numbers({shot.focus.x, shot.focus.y, shot.focus.z}));
      toml.set(item, "span", toml_number(shot.span));
      toml.set(item, "heading", toml_number(std::round(std::remainder(shot.heading, 360.0F))));
      toml.set(item, "pitch", toml_number(std::round(shot.pitch)));
    });
  }
  if (button("Take it away", "Delete") && draft.change([&item](TomlText& toml) { toml.remove(item); }))
    tools_.selected.reset();
}

void Editor::show_right_panel() {
  begin_panel("Keys", true, right_ems);
  if (tools_.selected && draft.toml().find(*tools_.selected) == nullptr) tools_.selected.reset();
  if (const std::optional<Item> item = tools_.selected) show_selection(*item);
  if (ImGui::CollapsingHeader("The level", ImGuiTreeNodeFlags_DefaultOpen)) inspect(draft, {});
  if (ImGui::CollapsingHeader("All that is placed")) {
    for (const Item& item : placed_items(draft.toml())) {
      const std::string label = fmt::format("{} {}##{}", label_of(draft.toml(), item),
                                            toml_cell(*draft.toml().find(item, "at")->cell()), item.index);
      if (ImGui::Selectable(label.c_str(), item == tools_.selected)) tools_.selected = item;
    }
  }
  ImGui::End();
}

void Editor::show_news() const {
  if (trouble.empty() && draft.news().empty()) return;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float em = ImGui::GetFontSize();
  ImGui::SetNextWindowPos({(left_ems + 0.5F) * em, screen.y - em / 2}, ImGuiCond_Always, {0, 1});
  ImGui::SetNextWindowSize({std::max(screen.x - (left_ems + right_ems + 1) * em, em * 8), 0});
  ImGui::Begin(
      "News", nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing);
  if (!trouble.empty()) paragraph(trouble, gui_alarm);
  if (!draft.news().empty()) paragraph(draft.news());
  ImGui::End();
}

void Editor::ask() {
  const char* const title = "One moment";
  if (question_ != Question::none && !ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({ImGui::GetFontSize() * 26, 0});
  if (!ImGui::BeginPopupModal(title, nullptr, ImGuiWindowFlags_NoResize)) return;
  const Question asked = question_;
  if (asked == Question::close) paragraph("This level has unsaved work.");
  if (asked == Question::overwrite)
    paragraph(fmt::format("{} holds something that the editor has not read. Write over it?", typed_file_));
  if (asked == Question::name) {
    paragraph("A name, for the folder that the level is in; or a whole path.");
    ImGui::SetNextItemWidth(-1);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::InputText("##file", &typed_file_, ImGuiInputTextFlags_AutoSelectAll);
  }
  if (ImGui::Button(asked == Question::overwrite ? "Write over it" : "Save") ||
      (asked != Question::overwrite &&
       (ImGui::IsKeyPressed(ImGuiKey_Enter, false) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false)))) {
    question_ = Question::none;
    Path file =
        asked == Question::close ? draft.file() : draft.file().parent_path() / to_path(trim(typed_file_));
    if (asked == Question::name && extension_of(file) != ".toml")
      file += file.has_filename() ? ".toml" : "level.toml";
    asked == Question::overwrite ? static_cast<void>(draft.save_as(to_path(typed_file_))) : save(file);
    wish_.to_close = asked == Question::close && !draft.has_unsaved_work();
  }
  ImGui::SameLine();
  if (ImGui::Button("Go back") || ImGui::IsKeyPressed(ImGuiKey_Escape)) question_ = Question::none;
  ImGui::SameLine();
  if (asked == Question::close && ImGui::Button("Close without saving")) {
    draft.end_gesture();
    draft.discard();
    wish_.to_close = true;
  }
  if (question_ == Question::none) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void Editor::steer_camera() {
  const ImGuiIO& io = ImGui::GetIO();
  Shot& shot = viewport.shot;
  const auto axis = [](ImGuiKey less, ImGuiKey more) {
    return static_cast<float>(ImGui::IsKeyDown(more)) - static_cast<float>(ImGui::IsKeyDown(less));
  };
  if (!io.WantCaptureKeyboard)
    viewport.slide(
        Vec2{axis(ImGuiKey_RightArrow, ImGuiKey_LeftArrow), axis(ImGuiKey_DownArrow, ImGuiKey_UpArrow)} *
        (io.DeltaTime * 0.5F));
  if (io.WantCaptureMouse) return;
  if (ImGui::IsMouseDown(ImGuiMouseButton_Middle))
    viewport.slide({io.MouseDelta.x / io.DisplaySize.x, io.MouseDelta.y / io.DisplaySize.y});
  if (ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
    shot.heading += io.MouseDelta.x * 0.3F;
    shot.pitch = std::clamp(shot.pitch + io.MouseDelta.y * 0.2F, 20.0F, 89.0F);
  }
  shot.span = std::clamp(shot.span * std::pow(0.9F, io.MouseWheel), 3.0F, 60.0F);
}

Editor::Wish Editor::update(bool is_asked_to_close) {
  wish_ = {.to_close = is_asked_to_close && !draft.has_unsaved_work()};
  if (is_asked_to_close && draft.has_unsaved_work()) question_ = Question::close;
  show_left_panel();
  show_right_panel();
  words_.show(draft.content(), shows_words_);
  show_news();
  ask();
  steer_camera();
  tools_.work(draft, viewport);
  draw_markers(draft, viewport, tools_);
  if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) draft.end_gesture();
  if (viewport.level() != draft.level()) viewport.show(draft.level());
  return wish_;
}

}  // namespace rephrased
