#include "editor/panels/markers.hpp"

#include "base/text.hpp"
#include "editor/panels/widgets.hpp"

namespace rephrased {

namespace {

class Marker {
public:
  explicit Marker(const Viewport& viewport) : viewport_(viewport) {}

  ImVec2 on_screen(glm::vec3 place) const {
    const Vec2 point = viewport_.point_of(place);
    return {point.x * ImGui::GetIO().DisplaySize.x, point.y * ImGui::GetIO().DisplaySize.y};
  }

  void outline(Cell corner, Cell extent, ImU32 colour) const {
    for (const Cell at : {Cell{}, {extent.x, 0}, extent, {0, extent.y}})
      canvas.PathLineTo(on_screen(glm::vec3(corner.x + at.x, viewport_.height_of(corner), corner.y + at.y)));
    canvas.PathStroke(colour, ImDrawFlags_Closed, 2.5F);
  }

  void name(Cell cell, const std::string& text, ImU32 colour) const {
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    const ImVec2 foot = on_screen(middle_of(cell, viewport_.height_of(cell)) + glm::vec3(-0.3F, 0, 0.3F));
    const ImVec2 at{foot.x - size.x / 2, foot.y};
    canvas.AddRectFilled({at.x - 3, at.y}, {at.x + size.x + 3, at.y + size.y}, IM_COL32(34, 35, 63, 200), 4);
    canvas.AddText(at, colour, text.c_str());
  }

  ImDrawList& canvas = *ImGui::GetBackgroundDrawList();

private:
  const Viewport& viewport_;
};

void draw_fire_anchors(const Marker& marker, const LevelFile& level, ThingId id) {
  const auto anchors = level.own_fires.find(id);
  if (anchors == level.own_fires.end()) return;
  const Thing& thing = level.level.things[index_of(id)].thing;
  const glm::mat4 where = placed(middle_of(thing.cell, static_cast<float>(thing.height)),
                                 {0, 180 - 90 * static_cast<float>(thing.facing), 0});
  for (const FireAnchor& anchor : anchors->second)
    marker.canvas.AddCircleFilled(marker.on_screen(where * glm::vec4(anchor.at, 1)), 4 + 5 * anchor.scale,
                                  IM_COL32(255, 122, 46, 220));
}

}  // namespace

void draw_markers(const Draft& draft, const Viewport& viewport, const Toolbox& tools) {
  const Marker marker(viewport);
  const TomlText& toml = draft.toml();
  for (const Item& item : placed_items(toml)) {
    const Cell cell = *toml.find(item, "at")->cell();
    const bool is_selected = item == tools.selected;
    if (is_selected || item.list == "camera")
      marker.outline(cell, extent_of(toml, item), is_selected ? gui_amber : IM_COL32(120, 220, 255, 255));
    if (const TomlNode* word = toml.find(item, "word"))
      marker.name(cell, word->text, is_selected ? gui_amber : IM_COL32_WHITE);
    if (is_selected && item.list == "thing")
      draw_fire_anchors(marker, *draft.level(), static_cast<ThingId>(item.index));
  }
  if (!tools.pointed) return;
  marker.outline(*tools.pointed, {1, 1}, IM_COL32_WHITE);
  const ImVec2 mouse = ImGui::GetMousePos();
  const std::string text =
      fmt::format("{}  {}", toml_cell(*tools.pointed), mark_at(toml, "ground", *tools.pointed));
  for (const auto& [offset, colour] : {std::pair(17.0F, IM_COL32_BLACK), {16.0F, IM_COL32_WHITE}})
    marker.canvas.AddText({mouse.x + offset, mouse.y + offset}, colour, text.c_str());
}

}  // namespace rephrased
