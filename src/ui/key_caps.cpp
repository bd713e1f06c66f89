#include "ui/key_caps.hpp"

#include <algorithm>

namespace rephrased {
namespace {

constexpr float cap_height = 27;
constexpr float cap_type_size = smallest_type;

// Degrees clockwise from up, for the arrow keys and the D-pad.
std::optional<float> arrow_of(Button button) {
  constexpr std::array<std::string_view, 4> names{"Up", "Right", "Down", "Left"};
  const auto side = is_of_mouse(button) ? std::nullopt : find_name(Labels{}.of(button), names);
  return side ? std::optional(90 * static_cast<float>(*side)) : std::nullopt;
}

std::string label_on(const Page& page, const Labels& labels, Button button) {
  const std::string printed = labels.of(button);
  return page.content.texts.or_else("key." + to_lower(printed), printed);
}

void draw_playstation_face(const Sketch& cap, std::size_t face, Ink ink) {
  constexpr float line = 2.4F;
  if (face == 1) return cap.ring({}, 6.5F, line, ink);
  if (face == 0) {
    for (const float lean : {-5.5F, 5.5F}) cap.line({lean, -5.5F}, {-lean, 5.5F}, line, ink);
    return;
  }
  const int sides = face == 2 ? 4 : 3;
  const auto corner = [sides](int i) {
    return toward((static_cast<float>(i) + 0.5F) * 360 / static_cast<float>(sides) + 180) * 7.6F;
  };
  for (int i = 0; i < sides; ++i) cap.line(corner(i), corner(i + 1), line, ink);
}

// A mouse, with that button marked.
void draw_mouse(const Sketch& cap, Button button, Ink body, Ink dark) {
  cap.box({-10, -13.5F}, {10, 13.5F}, 9, body);
  if (button > Button::mouse_right) return cap.box({-2.5F, 0}, {2.5F, 10}, 2.5F, dark);
  const float side = button == Button::mouse_left ? -1 : 1;
  cap.box({std::min(side, side * 7.6F), 0}, {std::max(side, side * 7.6F), 10.6F}, 3, dark);
  cap.line({-8, -1}, {8, -1}, 1.2F, dark);
}

}  // namespace

bool is_over_button(const VisitView& visit, Action action) {
  const raw::Pointer& pointer = visit.controls().pointer();
  return visit.controls().is_pointing() && pointer.over == raw::Pointer::Over::button &&
         pointer.item == static_cast<int>(action);
}

std::vector<Button> caps_for(const VisitView& visit, std::span<const Action> actions) {
  const Controls& controls = visit.controls();
  std::vector<Chord> chords;
  for (const Action action : actions) {
    if (const Binding* binding = controls.keymap().find(action, controls.device()))
      chords.push_back(binding->chord);
  }
  // Where both a stick and buttons would do, one of them is enough to show.
  const auto uses_stick = [](const Chord& chord) { return is_stick(chord.button); };
  if (chords.size() > 1 && std::ranges::any_of(chords, uses_stick)) {
    std::erase_if(chords,
                  [&](const Chord& chord) { return uses_stick(chord) == visit.settings().single_presses; });
  }
  std::vector<Button> caps;
  for (std::size_t i = 0; i < chords.size(); ++i) {
    if (i == 0 || chords[i].modifiers != chords[i - 1].modifiers) {
      for (const Button modifier : chords[i].modifiers) caps.insert(caps.end(), {modifier, Button::none});
    }
    caps.push_back(chords[i].button);
  }
  return caps;
}

float cap_width(const Page& page, const Labels& labels, Button button) {
  if (button == Button::none) return 10;
  const std::string label = label_on(page, labels, button);
  if (is_of_mouse(button) || arrow_of(button) || find_name(label, playstation_faces)) return cap_height;
  return std::max(cap_height, page.width(label, plain(cap_type_size)) + 13);
}

void draw_cap(const Page& page, const Labels& labels, Button button, Vec2 centre, Colour colour) {
  if (button == Button::none) return page.write("+", centre, plain(cap_type_size, colour));
  const Sketch cap = page.sketch.at(centre);
  const Vec2 half{cap_width(page, labels, button) / 2, cap_height / 2};
  const Ink dark{faded(dusk, static_cast<float>(colour.a) / 255)};
  if (is_of_mouse(button)) return draw_mouse(cap, button, {colour}, dark);
  cap.box(half * -1, half, device_of(button) == Device::pad ? half.y : 6, {colour});
  if (is_stick(button)) cap.ring({}, 11.5F, 1.5F, dark);

  const std::string label = label_on(page, labels, button);
  if (const auto bearing = arrow_of(button)) {
    const Sketch arrow = cap.at({}, 1, *bearing);
    for (const Vec2 tail : {Vec2{-5, 1}, {5, 1}, {0, -6}}) arrow.line(tail, {0, 6}, 2.4F, dark);
  } else if (const auto face = find_name(label, playstation_faces)) {
    draw_playstation_face(cap, *face, dark);
  } else {
    const Type type = plain(cap_type_size, dark.colour);
    for (const float weight : {-0.3F, 0.3F}) page.write(label, centre + Vec2{weight, 0}, type);
  }
}

}  // namespace rephrased
