#include "editor/panels/inspector.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "base/text.hpp"
#include "content/toml/document.hpp"
#include "editor/choices.hpp"
#include "editor/level_edits.hpp"
#include "editor/links.hpp"
#include "editor/panels/widgets.hpp"

namespace rephrased {

namespace {

// A value as TOML; empty text takes the key away, and nothing leaves it as it is.
using Edit = std::optional<std::string>;

Edit edit_text(const Key& field, const TomlNode& node) {
  std::string text = node.text;
  for (const std::string& line : node.texts()) text += line + '\n';
  if (field.kind == Key::Kind::text) {
    if (!ImGui::InputText("##", &text)) return std::nullopt;
    return text.empty() ? "" : toml_text(text);
  }
  if (!ImGui::InputTextMultiline(
          "##", &text, {0, ImGui::GetTextLineHeight() * (field.kind == Key::Kind::lines ? 2.6F : 4.6F)}))
    return std::nullopt;
  if (lines_of(text).empty()) return "";
  return field.kind == Key::Kind::lines ? toml_texts(lines_of(text)) : toml_lines(lines_of(text));
}

Edit edit_numbers(const Key& field, const TomlNode* node) {
  std::vector<float> values = node == nullptr           ? field.usual
                              : field.usual.size() == 1 ? std::vector{node->number}
                                                        : node->numbers();
  const bool is_whole = field.kind == Key::Kind::wholes;
  const float speed = is_whole || std::abs(values.front()) > 20 || field.name == "turn" ? 0.2F : 0.02F;
  if (!ImGui::DragScalarN("##", ImGuiDataType_Float, values.data(), static_cast<int>(values.size()), speed,
                          nullptr, nullptr, is_whole ? "%.0f" : "%.2f"))
    return std::nullopt;
  return values.size() == 1 ? toml_number(values.front()) : toml_numbers(values);
}

// Choosing one that is listed takes it off.
Edit edit_several(const TomlNode& node, const std::vector<std::string>& choices) {
  std::vector<std::string> listed = node.texts();
  std::string shown;
  for (const std::string& each : listed) shown += each + ' ';
  std::vector<std::string> ticked = choices;
  for (std::string& each : ticked)
    each += std::ranges::count(listed, to_lower(each), to_lower) > 0 ? "  (remove)" : "";
  const std::optional<std::size_t> chosen = choose("##", shown, ticked);
  if (!chosen) return std::nullopt;
  if (std::erase_if(
          listed, [&](const std::string& each) { return to_lower(each) == to_lower(choices[*chosen]); }) == 0)
    listed.push_back(choices[*chosen]);
  return toml_texts(listed);
}

Edit edit_slots(const TomlNode& node, const Lexicon& lexicon) {
  std::vector<std::vector<std::string>> rows(node.children.size());
  std::ranges::transform(node.children, rows.begin(), &TomlNode::texts);
  std::array size{static_cast<int>(std::ranges::max(rows, {}, &std::vector<std::string>::size).size()),
                  static_cast<int>(rows.size())};
  bool has_changed =
      ImGui::DragInt2("##", size.data(), 0.05F, 1, largest_altar, "%d", ImGuiSliderFlags_AlwaysClamp);
  std::vector<std::string> choices{"(empty)", "(no slot)", "combining", "reading"};
  for (const char* kind : {"", "carved ", "lock ", "combining "}) {
    for (const std::string_view word : lexicon.names()) choices.push_back(fmt::format("{}{}", kind, word));
  }
  rows.resize(size[1]);
  std::vector<std::string> written;
  written.reserve(rows.size());
  const float width = ImGui::GetContentRegionAvail().x / static_cast<float>(size[0]) - 2;
  for (int y = 0; y < size[1]; ++y) {
    rows[y].resize(size[0]);
    for (int x = 0; x < size[0]; ++x) {
      if (x > 0) ImGui::SameLine(0, 2);
      ImGui::SetNextItemWidth(width);
      const std::optional<std::size_t> chosen =
          choose(fmt::format("##{} {}", x, y).c_str(), rows[y][x], choices);
      explain(rows[y][x]);
      if (chosen) rows[y][x] = *chosen < 2 ? std::string(*chosen, '#') : choices[*chosen];
      has_changed = has_changed || chosen;
    }
    written.push_back(toml_texts(rows[y]));
  }
  return has_changed ? Edit(toml_list(written)) : std::nullopt;
}

Edit edit_links(const TomlNode& node, const TomlText& toml) {
  std::vector<std::string> linked(node.children.size());
  std::ranges::transform(node.children, linked.begin(), tidy_link);
  bool has_changed = false;
  ImGui::NewLine();
  for (const auto& [label, link, cell] : openers_of(toml)) {
    bool is_linked = std::ranges::count(linked, link) > 0;
    if (!ImGui::Checkbox(label.c_str(), &is_linked)) continue;
    has_changed = true;
    if (std::erase(linked, link) == 0) linked.push_back(link);
  }
  return has_changed ? Edit(toml_list(linked)) : std::nullopt;
}

Edit edit_fires(const TomlNode& node) {
  const auto anchor = [](const std::array<float, 5>& of) {
    return toml_table({{"at", toml_numbers({of[0], of[1], of[2]})},
                       {"scale", toml_number(of[3])},
                       {"intensity", toml_number(of[4])}});
  };
  const bool is_added = ImGui::Button("Add a flame");
  bool has_changed = is_added;
  std::vector<std::string> anchors;
  for (const TomlNode& fire : node.children) {
    const auto number = [&fire](const char* key) {
      return fire.find(key) == nullptr ? 1 : fire.find(key)->number;
    };
    const std::vector<float> at = fire.find("at")->numbers();
    std::array values{at[0], at[1], at[2], number("scale"), number("intensity")};
    ImGui::PushID(static_cast<int>(&fire - node.children.data()));
    ImGui::SetNextItemWidth(-ImGui::GetFontSize() * 1.5F);
    has_changed = ImGui::DragScalarN("##", ImGuiDataType_Float, values.data(), values.size(), 0.02F, nullptr,
                                     nullptr, "%.2f") ||
                  has_changed;
    explain("Left, up and forward from the thing's foot; then the flame's size and intensity.");
    ImGui::SameLine();
    const bool is_removed = ImGui::SmallButton("x");
    ImGui::PopID();
    has_changed = has_changed || is_removed;
    if (!is_removed) anchors.push_back(anchor(values));
  }
  if (is_added) anchors.push_back(anchor({0, 1, 0, 1, 1}));
  if (!has_changed) return std::nullopt;
  return anchors.empty() ? "" : toml_list(anchors);
}

Edit edit_field(const Draft& draft, const Key& field, const TomlNode* given) {
  using enum Key::Kind;
  static const TomlNode absent;
  const TomlNode& node = given == nullptr ? absent : *given;
  const auto choices = [&] { return choices_for(field, draft.content(), *draft.level()); };
  switch (field.kind) {
    case flag: {
      bool is_on = given == nullptr ? field.usual.front() != 0 : node.number != 0 || !node.text.empty();
      return ImGui::Checkbox("##", &is_on) ? Edit(is_on ? "true" : "false") : std::nullopt;
    }
    case wholes:
    case numbers: return edit_numbers(field, given);
    case one: {
      const std::optional<std::size_t> chosen = choose("##", node.text, choices());
      return chosen ? Edit(toml_text(choices()[*chosen])) : std::nullopt;
    }
    case several: return edit_several(node, choices());
  case slots: return edit_slots(node, draft.content().words.lexicon);
    case links: return edit_links(node, draft.toml());
    case fires: return edit_fires(node);
    default: return edit_text(field, node);
  }
}

}  // namespace

void inspect(Draft& draft, const Item& item) {
  ImGui::PushID(fmt::format("{}{}", item.list, item.index).c_str());
  for (const Key& field : keys_of(item.list)) {
    if (field.kind == Key::Kind::cell || field.kind == Key::Kind::models) continue;
    const std::string key(field.name);
    const TomlNode* given = draft.toml().find(item, key);
    ImGui::PushID(key.c_str());
    ImGui::AlignTextToFramePadding();
    (given == nullptr ? ImGui::TextDisabled : ImGui::Text)("%s", key.c_str());
    explain(fmt::format("{}{}Right-click a key to take it away.", field.help, field.help.empty() ? "" : " "));
    const bool is_cleared = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    ImGui::SameLine(ImGui::GetFontSize() * 4.6F);
    ImGui::PushItemWidth(-1);
    const Edit entry = edit_field(draft, field, given);
    ImGui::PopItemWidth();
    ImGui::PopID();
    if (is_cleared || (entry && entry->empty())) {
      draft.change([&](TomlText& toml) { toml.erase(item, key); });
    } else if (entry) {
      draft.change([&](TomlText& toml) { toml.set(item, key, *entry); });
    }
  }
  ImGui::PopID();
}

}  // namespace rephrased
