#include "editor/panels/word_panel.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/text.hpp"
#include "editor/panels/widgets.hpp"
#include "glyph/floor.hpp"
#include "glyph/free_pattern.hpp"
#include "glyph/outline.hpp"

namespace rephrased {

namespace {

std::vector<Vec2> curve_of(Board board, StrokeId stroke) {
  return outline_of(board, Strokes().set(stroke)).front();
}

float distance_to(const std::vector<Vec2>& curve, Vec2 point) {
  float least = 9;
  for (std::size_t i = 1; i < curve.size(); ++i) {
    const Vec2 run = curve[i] - curve[i - 1];
    const float along =
        std::clamp(dot(point - curve[i - 1], run) / std::max(dot(run, run), 1e-6F), 0.0F, 1.0F);
    least = std::min(least, length(point - curve[i - 1] - run * along));
  }
  return least;
}

// Returns the stroke that was clicked. `offered` are drawn faintly, under `chosen`.
StrokeId show_picture(Board board, const Strokes& offered, const Strokes& chosen, float side) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const bool is_clicked =
      ImGui::InvisibleButton(fmt::format("picture{}", static_cast<int>(side)).c_str(), {side, side});
  const float radius = side * (board == Board::floor ? 0.45F : 0.4F);
  const Vec2 middle{corner.x + side / 2, corner.y + side / 2};
  const Vec2 pointer{(ImGui::GetMousePos().x - middle.x) / radius,
                     (middle.y - ImGui::GetMousePos().y) / radius};
  StrokeId pointed = no_stroke;
  float least = ImGui::IsItemHovered() ? 0.1F : 0;
  for (const StrokeId id : ids_of(offered | chosen)) {
    if (const float distance = distance_to(curve_of(board, id), pointer); distance < least)
      std::tie(pointed, least) = std::pair(id, distance);
  }
  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  for (const Strokes& layer : {offered & ~chosen, chosen}) {
    for (const StrokeId id : ids_of(layer)) {
      for (const Vec2 point : curve_of(board, id))
        canvas.PathLineTo({middle.x + point.x * radius, middle.y - point.y * radius});
      canvas.PathStroke(id == pointed ? IM_COL32_WHITE
                        : chosen[id]  ? gui_amber
                                      : IM_COL32(120, 128, 175, 255),
                        0, chosen[id] ? 4 : 2);
    }
  }
  return is_clicked ? pointed : no_stroke;
}

// Those that some turn of the body has together with the ones chosen.
Strokes still_drawable(const Strokes& chosen) {
  Strokes strokes;
  for (int turn = 0; turn < turn_count; ++turn) {
    if (contains(strokes_at(turn), chosen)) return strokes_at(turn);
  }
  return strokes;
}

}  // namespace

void WordPanel::show_board(const Content& content, Board board) {
  const Words& words = content.words;
  const Patterns& patterns = words.patterns(board);
  const WordId self = words.lexicon.find(name_).value_or(WordId::none);
  Strokes& strokes = strokes_[index_of(board)];
  const float side = ImGui::GetFontSize() * 14;
  ImGui::PushID(static_cast<int>(board));
  ImGui::BeginChild("board", {side, side * 1.62F});
  ImGui::SeparatorText(board == Board::floor ? "Floor" : "Tablet");
  const Strokes offered = board == Board::floor ? still_drawable(strokes) : whole_tablet;
  if (const StrokeId clicked = show_picture(board, offered, strokes, side); clicked != no_stroke)
    strokes.flip(clicked);
  const std::optional<PatternFault> fault =
      patterns.fault_of(words.lexicon, strokes, static_cast<WordClass>(word_class_), self);
  paragraph(fault ? fault->cause : "It is free.", !fault                                      ? gui_green
                                                  : fault->kind == PatternFault::Kind::nested ? gui_amber
                                                                                              : gui_alarm);
  if (const auto [other, distance] = patterns.nearest(strokes, self);
      other != WordId::none && strokes.any()) {
    show_picture(board, {}, patterns.of(other), side / 4);
    ImGui::SameLine();
    paragraph(fmt::format("Nearest: {}, which differs by {}", words.lexicon[other].name, distance));
  }
  ImGui::EndChild();
  ImGui::PopID();
}

void WordPanel::show(const Content& content, bool& is_open) {
  if (!is_open) return;
  const Words& words = content.words;
  ImGui::SetNextWindowPos({ImGui::GetFontSize() * 14, 0}, ImGuiCond_Appearing);
  if (ImGui::Begin("Word editor", &is_open, ImGuiWindowFlags_AlwaysAutoResize)) {
    ImGui::SetNextItemWidth(ImGui::GetFontSize() * 10);
    const bool is_renamed = ImGui::InputText(
        "##name", &name_, ImGuiInputTextFlags_CharsUppercase | ImGuiInputTextFlags_CharsNoBlank);
    explain("Type the name of a word that exists to see its patterns.");
    if (const std::optional<WordId> known = words.lexicon.find(name_); known && is_renamed) {
      strokes_ = {words.floor.of(*known), words.tablet.of(*known)};
      word_class_ = static_cast<int>(words.lexicon[*known].word_class);
    }
    for (int i = 0; i < std::ssize(enum_names<WordClass>); ++i) {
      ImGui::SameLine();
      ImGui::RadioButton(std::string(enum_names<WordClass>[i]).c_str(), &word_class_, i);
    }
    ImGui::SameLine();
    if (ImGui::Button("Suggest")) {
      const std::string seed = fmt::format("{}{}", name_, ++suggestions_);
      for (const Board board : {Board::floor, Board::tablet})
        strokes_[index_of(board)] = find_free_pattern(words.lexicon, words.patterns(board),
                                                      static_cast<WordClass>(word_class_), seed);
    }
    ImGui::SameLine();
    if (ImGui::Button("Clear")) strokes_ = {};
    show_board(content, Board::floor);
    ImGui::SameLine();
    show_board(content, Board::tablet);
    const std::string payload =
        pattern_payload(Board::floor, strokes_[0]) + pattern_payload(Board::tablet, strokes_[1]);
    paragraph(payload);
    if (ImGui::Button("Copy these lines, for the word's record")) ImGui::SetClipboardText(payload.c_str());
  }
  ImGui::End();
}

}  // namespace rephrased
