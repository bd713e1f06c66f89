#include "content/tuning.hpp"

#include "base/ticks.hpp"
#include "world/sol/sol.hpp"

namespace rephrased {
namespace {

void tune(const Value& value, float& number, float least, float most) {
  number = value.number_or(number, least, most);
}

void tune(const Value& value, Colour& colour) {
  const Colour tuned = value.colour_or(colour);
  colour = tuned;
}

void tune(const Value& value, Vec2& pair) {
  if (const std::vector<float> numbers = value.numbers(2); !numbers.empty()) pair = {numbers[0], numbers[1]};
}

void tune_seconds(const Value& value, int& ticks) {
  if (value) ticks = to_ticks(value.number_or(1, 0.1F, 60));
}

void read_safety(const Value& table, ReturnTuning& safety) {
  constexpr int ticks_per_sample = to_ticks(0.1);
  int lag = safety.history * ticks_per_sample;
  tune_seconds(table["lag"], lag);
  safety.history = lag / ticks_per_sample;
  tune_seconds(table["carry"], safety.carry_ticks);
  if (const Value lift = table["lift"])
    safety.lift = static_cast<int>(std::lround(lift.number_or(1, 0, 1) * metre));
}

void read_floor(const Value& table, Tuning::Floor& floor) {
  tune(table["radius"], floor.radius, 1, 10);
  tune(table["retreat_rate"], floor.retreat_rate, 0.05F, 1);
  tune_seconds(table["blend"], floor.blend_ticks);
  tune(table["reject_colour"], floor.reject_colour);
  tune(table["framing"], floor.framing);
  tune(table["fill"], floor.fill, 0.2F, 1);
  tune(table["letter_offset"], floor.letter_offset, 0, 2);
  tune(table["letter_height"], floor.letter_height, 0, 2);
  tune(table["letter_size"], floor.letter_size, 12, 100);
}

void read_geometry(const Value& table, TabletGeometry& geometry) {
  tune(table["size"], geometry.size);
  tune(table["anchor"], geometry.anchor);
  tune(table["alignment"], geometry.alignment);
  tune(table["padding"], geometry.padding, 0, 200);
  tune(table["node_radius"], geometry.node_radius, 1, 100);
  tune(table["hit_tolerance"], geometry.hit_tolerance, 1, 100);
  tune(table["destination_radius"], geometry.destination_radius, 0, 100);
  tune(table["preview_size"], geometry.preview_size, 20, 500);
  tune(table["preview_gap"], geometry.preview_gap, 0, 200);
  tune(table["bar_height"], geometry.bar_height, 10, 200);
  tune(table["bar_gap"], geometry.bar_gap, 0, 200);
  geometry.confirm_button = table["confirm_button"].flag_or(geometry.confirm_button);
  geometry.copy_button = table["copy_button"].flag_or(geometry.copy_button);
}

void read_style(const Value& table, TabletStyle& style) {
  tune(table["inactive_thickness"], style.inactive_thickness, 1, 50);
  tune(table["active_thickness"], style.active_thickness, 1, 50);
  tune(table["background"], style.background);
  tune(table["node"], style.node);
  tune(table["inactive"], style.inactive);
  tune(table["active"], style.active);
  tune(table["matched"], style.matched);
  tune(table["bar"], style.bar);
  tune(table["bar_text"], style.bar_text);
  style.bar_label = table["bar_label"].text_or(style.bar_label);
  for (const std::string& name : illegible_colours(style)) {
    table[name].fault(
        fmt::format("{} has too little contrast: strokes need 3:1, and text 4.5:1", quote(name)), true);
  }
}

}  // namespace

Tuning read_tuning(const Value& root) {
  Tuning tuning;
  read_safety(root["water_return"], tuning.safety);
  read_floor(root["floor"], tuning.floor);
  read_geometry(root["tablet"], tuning.tablet_geometry);
  read_style(root["tablet"], tuning.tablet_style);

  const Value after = root["after_drawing"];
  tuning.after_drawing = {after["input_mode"].choice_or(InputMode::game_only, "input mode"),
                          after["restore_focus"].flag_or(false)};

  const Value orbital = root["orbital"];
  tune(orbital["bearing"], tuning.orbital.bearing, -360, 360);
  tune(orbital["distance"], tuning.orbital.distance, 0, 3);
  tune(orbital["height"], tuning.orbital.height, 0, 5);
  tune_seconds(orbital["idle"], tuning.orbital.idle_ticks);

  const Value overhead = root["overhead"];
  tune(overhead["height"], tuning.overhead.height, 0, 5);
  tune(overhead["separation"], tuning.overhead.separation, 0, 5);
  tune(overhead["size"], tuning.overhead.size, 0.1F, 3);
  return tuning;
}

}  // namespace rephrased
