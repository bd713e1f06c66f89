#include "saves/settings.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace rephrased {

namespace {

constexpr std::array text_sizes{100, 125, 150, 175, 200};
constexpr std::array game_speeds{50, 75, 100, 125, 150};
constexpr std::array dead_zones{0, 5, 10, 15, 20, 25, 30, 35, 40};
constexpr std::array volumes{0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100};
constexpr std::array qualities{0, 1, 3, 2};
constexpr std::array frame_caps{0, 30, 40, 60, 90, 120, 144};
constexpr std::array slot_numbers{1, 2, 3};

constexpr std::array options{
    Option{"guarded_edges", Panel::play, &Settings::guarded_edges},
    Option{"auto_steps", Panel::play, &Settings::auto_steps},
    Option{"speak_pairs", Panel::play, &Settings::speak_pairs},
    Option{"recall", Panel::play, &Settings::recall},
    Option{"speak_at_once", Panel::play, &Settings::speak_at_once},
    Option{"plain_names", Panel::play, &Settings::plain_names},
    Option{"definitions", Panel::play, &Settings::definitions},
    Option{"rumble", Panel::play, &Settings::rumble},
    Option{"left_dead_zone", Panel::play, &Settings::left_dead_zone, dead_zones},
    Option{"right_dead_zone", Panel::play, &Settings::right_dead_zone, dead_zones},
    Option{"text_size", Panel::access, &Settings::text_size, text_sizes},
    Option{"high_contrast", Panel::access, &Settings::high_contrast},
    Option{"captions", Panel::access, &Settings::captions},
    Option{"reduced_motion", Panel::access, &Settings::reduced_motion},
    Option{"game_speed", Panel::access, &Settings::game_speed, game_speeds},
    Option{"single_presses", Panel::access, &Settings::single_presses},
    Option{"volume", Panel::sound, &Settings::volume, volumes},
    Option{"music_volume", Panel::sound, &Settings::music_volume, volumes},
    Option{"effects_volume", Panel::sound, &Settings::effects_volume, volumes},
    Option{"ambience_volume", Panel::sound, &Settings::ambience_volume, volumes},
    Option{"mono", Panel::sound, &Settings::mono},
    Option{"fullscreen", Panel::picture, &Settings::fullscreen},
    Option{"quality", Panel::picture, &Settings::quality, qualities},
    Option{"vsync", Panel::picture, &Settings::vsync},
    Option{"frame_cap", Panel::picture, &Settings::frame_cap, frame_caps},
    Option{"keyboard_sockets", Panel::debug, &Settings::keyboard_letters},
    Option{"pad_sockets", Panel::debug, &Settings::pad_trigger},
    Option{"slot_words", Panel::debug, &Settings::slot_words},
    Option{"zone_view", Panel::debug, &Settings::zone_view},
    Option{"drawing_unlocked", Panel::none, &Settings::drawing_unlocked},
    Option{"slot", Panel::none, &Settings::slot, slot_numbers},
};

}  // namespace

bool Option::set(Settings& settings, int value) const {
  if (std::ranges::count(values, value) == 0) return false;
  if (flag_ != nullptr) {
    settings.*flag_ = value != 0;
  } else {
    settings.*number_ = value;
  }
  return true;
}

bool Option::set(Settings& settings, std::string_view text) const {
  constexpr std::array<std::string_view, 4> words{"off", "on", "false", "true"};
  if (const auto word = find_name(text, words); word && flag_ != nullptr)
    return set(settings, static_cast<int>(*word % 2));
  const auto value = std::ranges::find(values, trim(text), [](int each) { return fmt::to_string(each); });
  return value != values.end() && set(settings, *value);
}

std::string Option::allowed_values() const {
  std::string list;
  for (const int value : values)
    list += fmt::format("{}{}", list.empty() ? "" : value == values.back() ? " or " : ", ", value);
  return list;
}

std::span<const Option> all_options() {
  return options;
}

const Option* find_option(std::string_view name) {
  const auto* found = std::ranges::find(options, to_lower(trim(name)), &Option::name);
  return found == options.end() ? nullptr : &*found;
}

}  // namespace rephrased
