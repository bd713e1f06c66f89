#include "editor/panels/toolbox.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "editor/panels/widgets.hpp"

namespace rephrased {

namespace {

struct ToolCard {
  const char* name;
  const char* help;
};
constexpr std::array<ToolCard, 8> tool_cards{
    {{"Select", "Click something to change it, and drag to move it. Click again for what lies under it."},
     {"Raise", "Click to raise a cell by a metre, and drag to level others with it. The level grows to fit."},
     {"Lower", "The same, downward. Below height 0 is a void."},
     {"Paint", "Lay water, a current or a void, or choose what covers the ground."},
     {"Place", "Click to place what is chosen below."},
     {"Erase", "Click something to take it away."},
     {"Start", "Click where Sol begins."},
     {"Goal", "Click where he must get to."}}};

struct Brush {
  const char* name;
  const char* map;
  char mark;
};
constexpr std::array<Brush, 11> brushes{{{"water", "ground", '~'},
                                         {"void", "ground", '.'},
                                         {"current north", "ground", '^'},
                                         {"current east", "ground", '>'},
                                         {"current south", "ground", 'v'},
                                         {"current west", "ground", '<'},
                                         {"grass", "surface", 'g'},
                                         {"sand", "surface", 's'},
                                         {"paving", "surface", 'p'},
                                         {"masonry", "surface", 'm'},
                                         {"the game's choice of cover", "surface", '.'}}};

}  // namespace

void Toolbox::take_content(const Content& content) {
  stamps_ = stamps_of(content);
  stamp_labels_.resize(stamps_.size());
  std::ranges::transform(stamps_, stamp_labels_.begin(), &Stamp::label);
  stamp_ = std::min(stamp_, stamps_.size() - 1);
}

void Toolbox::show() {
  const bool has_keys = !ImGui::GetIO().WantCaptureKeyboard;
  for (int i = 0; i < std::ssize(tool_cards); ++i) {
    if (i % 2 == 1) ImGui::SameLine(ImGui::GetFontSize() * 6.5F);
    const bool is_keyed = has_keys && ImGui::IsKeyPressed(static_cast<ImGuiKey>(ImGuiKey_1 + i));
    if (ImGui::RadioButton(fmt::format("{} {}", i + 1, tool_cards[i].name).c_str(),
                           tool_ == static_cast<Tool>(i)) ||
        is_keyed)
      tool_ = static_cast<Tool>(i);
  }
  const char* const popup = "what to place";
  if (ImGui::Button(fmt::format("Place: {}###stamp", stamp_labels_[stamp_]).c_str(), {-1, 0}) ||
      (has_keys && ImGui::IsKeyPressed(ImGuiKey_Space)))
    ImGui::OpenPopup(popup);
  explain("Space opens this list.");
  if (ImGui::BeginPopup(popup)) {
    if (const std::optional<std::size_t> chosen = search_list(stamp_labels_))
      std::tie(stamp_, tool_) = std::pair(*chosen, Tool::place);
    ImGui::EndPopup();
  }
  std::vector<std::string> names(brushes.size());
  std::ranges::transform(brushes, names.begin(), &Brush::name);
  ImGui::SetNextItemWidth(-1);
  if (const auto chosen = choose("##brush", "Paint: " + names[brush_], names))
    std::tie(brush_, tool_) = std::pair(*chosen, Tool::paint);
  paragraph(tool_cards[index_of(tool_)].help, ImGui::GetColorU32(ImGuiCol_TextDisabled));
}

void Toolbox::sculpt(Draft& draft, Viewport& viewport, Cell cell, bool is_click) {
  const bool is_brush = tool_ == Tool::paint;
  if (is_click)
    mark_ = is_brush ? brushes[brush_].mark
                     : raised(mark_at(draft.toml(), "ground", cell), tool_ == Tool::raise ? 1 : -1);
  Cell shift;
  if (!draft.change([&](TomlText& toml) {
        shift = paint(toml, is_brush ? brushes[brush_].map : "ground", cell, mark_);
      }))
    return;
  viewport.shot.focus += outward(shift);
  last_ = cell + shift;
}

void Toolbox::select(Draft& draft, Cell cell, bool is_click) {
  if (!is_click && selected) {
    const Cell to = *draft.toml().find(*selected, "at")->cell() + cell - *last_;
    if (draft.change([&](TomlText& toml) { move_item(toml, *selected, to); })) last_ = cell;
  } else if (is_click) {
    const std::vector<Item> items = items_at(draft.toml(), cell);
    const auto next = static_cast<std::size_t>(std::ranges::find(items, selected) - items.begin()) + 1;
    selected = items.empty() ? std::nullopt : std::optional(items[next < items.size() ? next : 0]);
  }
}

void Toolbox::use(Draft& draft, Viewport& viewport, Cell cell, bool is_click) {
  if (tool_ == Tool::select) return select(draft, cell, is_click);
  if (tool_ <= Tool::paint) return sculpt(draft, viewport, cell, is_click);
  if (!is_click) return;
  std::optional<Item> placed_item;
  const bool is_done = draft.change([&](TomlText& toml) {
    const std::vector<Item> items = items_at(toml, cell);
    if (tool_ == Tool::place) placed_item = place(toml, stamps_[stamp_], cell);
    if (tool_ == Tool::erase && !items.empty()) toml.remove(items.front());
    if (tool_ >= Tool::start) toml.set({}, tool_ == Tool::start ? "start" : "goal", toml_cell(cell));
  });
  if (is_done) selected = placed_item;
}

void Toolbox::work(Draft& draft, Viewport& viewport) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool is_over_level = !io.WantCaptureMouse && ImGui::IsMousePosValid();
  pointed = is_over_level
                ? viewport.cell_under({io.MousePos.x / io.DisplaySize.x, io.MousePos.y / io.DisplaySize.y})
                : std::nullopt;
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) last_.reset();
  if (pointed && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    last_ = pointed;
    use(draft, viewport, *pointed, true);
  } else if (pointed && last_ && pointed != last_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left) &&
             (io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) {
    use(draft, viewport, *pointed, false);
  }
  if (selected && !io.WantCaptureKeyboard && ImGui::IsKeyPressed(ImGuiKey_Delete, false) &&
      draft.change([this](TomlText& toml) { toml.remove(*selected); }))
    selected.reset();
}

}  // namespace rephrased
