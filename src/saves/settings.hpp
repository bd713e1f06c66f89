// What the player has chosen.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace rephrased {

struct Settings {
  bool keyboard_letters = false;  // Shift and a letter names a socket, in place of stepping to it.
  bool pad_trigger = false;       // LT and the left stick name a socket, in place of hopping to it.
  bool single_presses = false;
  bool recall = false;
  bool speak_at_once = false;  // A drawn word is played, in place of being stored on the orbital.
  bool speak_pairs = true;     // A verb and a noun that are drawn in one visit to the floor are spoken.
  bool guarded_edges = true;
  bool auto_steps = true;
  bool rumble = true;
  bool plain_names = false;
  bool definitions = true;
  bool zone_view = false;
  bool slot_words = false;
  bool drawing_unlocked = false;  // For trying a level that has no unlock item.
  bool high_contrast = false;
  bool captions = false;
  bool reduced_motion = false;
  bool mono = false;
  bool fullscreen = false;
  bool vsync = true;

  int text_size = 100;  // This and the next seven are percentages.
  int game_speed = 100;
  int left_dead_zone = 0;
  int right_dead_zone = 0;
  int volume = 100;
  int music_volume = 100;
  int effects_volume = 100;
  int ambience_volume = 100;
  int quality = 0;    // Automatic, low, high or medium.
  int frame_cap = 0;  // Frames a second; 0 for none.
  int slot = 1;       // The save last played.

  // The buttons that the player has given to actions, by keys such as "pad.jump".
  std::map<std::string, std::string> bindings;

  friend bool operator==(const Settings&, const Settings&) = default;
};

// The page of the settings that has an option.
enum class Panel : std::uint8_t { none, play, access, sound, picture, debug };

// A setting's name in files and scripts, and the whole numbers that it can be.
class Option {
public:
  constexpr Option(std::string_view key, Panel page, bool Settings::*flag)
      : name(key), panel(page), values(off_and_on), flag_(flag) {}
  constexpr Option(std::string_view key, Panel page, int Settings::*number, std::span<const int> allowed)
      : name(key), panel(page), values(allowed), number_(number) {}

  int of(const Settings& settings) const {
    return flag_ != nullptr ? static_cast<int>(settings.*flag_) : settings.*number_;
  }

  // Returns whether it can have that value.
  bool set(Settings& settings, int value) const;

  // "on", "off", "true", "false" or a number, in any letter case.
  bool set(Settings& settings, std::string_view text) const;

  std::string allowed_values() const;

  std::string_view name;
  Panel panel;
  std::span<const int> values;

private:
  static constexpr std::array off_and_on{0, 1};

  bool Settings::*flag_ = nullptr;
  int Settings::*number_ = nullptr;
};

std::span<const Option> all_options();

// In any letter case; null if there is none.
const Option* find_option(std::string_view name);

}  // namespace rephrased
