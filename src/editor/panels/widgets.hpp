// The few widgets that the editor's panels share.
#pragma once

#include <imgui.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace rephrased {

inline constexpr ImU32 gui_amber = IM_COL32(255, 194, 82, 255);
inline constexpr ImU32 gui_alarm = IM_COL32(255, 150, 140, 255);
inline constexpr ImU32 gui_green = IM_COL32(150, 230, 170, 255);

// Wrapped, and never read as a format.
void paragraph(const std::string& text, std::optional<ImU32> colour = {});
// For the widget before it.
void explain(std::string_view help);

// The body of a popup: a list that narrows as the designer types. Enter takes the best match.
std::optional<std::size_t> search_list(std::span<const std::string> choices);
// A box that drops such a list.
std::optional<std::size_t> choose(const char* label, const std::string& shown,
                                  std::span<const std::string> choices);

}  // namespace rephrased
