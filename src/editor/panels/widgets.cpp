#include "editor/panels/widgets.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "base/text.hpp"

namespace rephrased {

void paragraph(const std::string& text, std::optional<ImU32> colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour.value_or(ImGui::GetColorU32(ImGuiCol_Text)));
  ImGui::TextWrapped("%s", text.c_str());
  ImGui::PopStyleColor();
}

void explain(std::string_view help) {
  if (help.empty() || !ImGui::BeginItemTooltip()) return;
  ImGui::PushTextWrapPos(ImGui::GetFontSize() * 20);
  ImGui::TextUnformatted(help.data(), help.data() + help.size());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

std::optional<std::size_t> search_list(std::span<const std::string> choices) {
  static std::string typed;  // Only one list is ever open.
  if (ImGui::IsWindowAppearing()) {
    typed.clear();
    ImGui::SetKeyboardFocusHere();
  }
  const float width = ImGui::GetFontSize() * 14;
  ImGui::SetNextItemWidth(width);
  const bool is_entered =
      ImGui::InputTextWithHint("##search", "type to search", &typed, ImGuiInputTextFlags_EnterReturnsTrue);
  const std::string sought = to_lower(typed);
  std::optional<std::size_t> chosen;
  std::optional<std::size_t> best;
  ImGui::BeginChild("matches", {width, ImGui::GetTextLineHeightWithSpacing() *
                                           std::min(static_cast<float>(choices.size()) + 0.5F, 14.0F)});
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const std::string name = to_lower(choices[i]);
    if (!std::ranges::all_of(split_words(sought),
                             [&name](std::string_view part) { return name.find(part) != std::string::npos; }))
      continue;
    if (!best || name == trim(sought)) best = i;
    ImGui::PushID(static_cast<int>(i));
    if (ImGui::Selectable(choices[i].c_str())) chosen = i;
    ImGui::PopID();
  }
  ImGui::EndChild();
  if (is_entered) chosen = best;
  if (chosen || ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  return chosen;
}

std::optional<std::size_t> choose(const char* label, const std::string& shown,
                                  std::span<const std::string> choices) {
  if (!ImGui::BeginCombo(label, shown.c_str(), ImGuiComboFlags_HeightLargest)) return std::nullopt;
  const std::optional<std::size_t> chosen = search_list(choices);
  ImGui::EndCombo();
  return chosen;
}

}  // namespace rephrased
