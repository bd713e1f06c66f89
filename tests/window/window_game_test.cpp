#include "player/window_game.hpp"

#include <SDL3/SDL.h>

#include <atomic>
#include <csignal>

#include "bot/drawing.hpp"
#include "window/on_screen.hpp"

namespace rephrased {
namespace {

using namespace std::chrono_literals;

class RealWindow : public OnScreen {
protected:
  void SetUp() override {
    open_display({480, 300});
    window_.emplace(*display_, game_, *typesetter_);
    take_focus();
  }
  void TearDown() override {
    window_.reset();
    display_.reset();  // SDL may call on a test's own members as it quits.
  }
  void run_frame() override { window_->frame(); }
  bool is_settled() const override { return game_.view().mode() != "draw" || !pen().motion(); }

  const Pen& pen() const { return game_.view().drawing()->floor().value().pen(); }
  std::string label(std::string_view key) const {
    return display_->devices.labels().of(find_button(key).value());
  }

  Game game_{shipped(), level_of(meadow, "start = [1, 3]")};
  std::optional<WindowGame> window_;
};

TEST_F(RealWindow, RealKeysWalkOpenTheFloorAndDrawAWordWithNoSoundDevice) {
  EXPECT_FALSE(window_->has_sound());
  shell("xdotool keydown w");
  run_until([this] { return game_.world().sol.at.cell() != Cell{1, 3}; }, "Sol to walk");
  shell("xdotool keyup w");
  run_until([this] { return can_act(game_.rules(), game_.world()); }, "Sol to stand");
  type("e w shift+s d d w shift+w shift+a a a w f");
  EXPECT_THAT(names_of(game_.notebook().stored()), ElementsAre("OPEN"));
}

TEST_F(RealWindow, KeysWorkByPositionAndAreLabelledByTheLayout) {
  // X numbers the keys at E, W and S on a US keyboard 26, 25 and 39.
  type("26");
  for (const auto& [layout, printed] : {std::pair("fr", "Z"), std::pair("ru", "Ц")}) {
    shell(fmt::format("setxkbmap {}", layout));
    type("25");
    EXPECT_EQ(pen().ink(), strokes("spoke.N")) << layout;
    EXPECT_EQ(label("W"), printed);
    type("39");
  }
}

TEST_F(RealWindow, TheMouseDrawsThePathThatItIsOver) {
  type("e");
  const Vec2 centre = shipped().tuning.floor.framing;
  const Instant camera_rests = platform_time() + 2s;
  run_until([camera_rests] { return platform_time() > camera_rests; }, "the camera");
  click_at(static_cast<int>(centre.x * 480) + 55, static_cast<int>((1 - centre.y) * 300) + 55);
  EXPECT_EQ(pen().ink(), strokes("spoke.SE"));
}

// SDL's disk device is lost when a write fails, which it does once the reader of this pipe has had enough.
class FailingSpeaker : public RealWindow {
protected:
  void SetUp() override {
    const std::string pipe = scratch_.path("speaker");
    ASSERT_EQ(
        std::system(
            fmt::format("mkfifo {} && (timeout 60 head -c 100000 {} >/dev/null &)", pipe, pipe).c_str()),
        0);
    SDL_SetHintWithPriority(SDL_HINT_AUDIO_DRIVER, "disk", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_AUDIO_DISK_OUTPUT_FILE, pipe.c_str());
    std::signal(SIGPIPE, SIG_IGN);
    SDL_InitSubSystem(SDL_INIT_EVENTS);
    SDL_AddEventWatch(
        [](void* lost, SDL_Event* event) {
          if (event->type == SDL_EVENT_AUDIO_DEVICE_REMOVED) *static_cast<std::atomic<bool>*>(lost) = true;
          return true;
        },
        &is_lost_);
    RealWindow::SetUp();
  }

  Scratch scratch_;
  std::atomic<bool> is_lost_ = false;
};

TEST_F(FailingSpeaker, PlayGoesOnWhenTheSoundDeviceIsLost) {
  run_until([this] { return is_lost_.load(); }, "the device to fail");
  type("e w shift+s d d w shift+w shift+a a a w f");
  EXPECT_THAT(names_of(game_.notebook().stored()), ElementsAre("OPEN"));
}

TEST_F(RealWindow, FollowsTheQualitySettingInPlay) {
  game_.change_settings({.quality = 2});
  settle();
  EXPECT_EQ(display_->quality(), Quality::high);
}

TEST_F(RealWindow, APausedGameDozesUntilAKeyIsPressed) {
  type("Escape");
  run_until([this] { return window_->is_idle(); }, "it to idle");
  type("Escape");
  EXPECT_FALSE(window_->is_idle());
  EXPECT_EQ(game_.view().mode(), "walk");
}

class DoubledDisplay : public RealWindow {
protected:
  void SetUp() override {
    setenv("SDL_VIDEO_X11_SCALING_FACTOR", "2", 1);
    RealWindow::SetUp();
  }
};

TEST_F(DoubledDisplay, ClicksLandWhereTheyPoint) {
  SDL_Window* window = SDL_GetKeyboardFocus();
  ASSERT_EQ(SDL_GetWindowDisplayScale(window), 2);
  Cell size;
  SDL_GetWindowSizeInPixels(window, &size.x, &size.y);
  type("Escape");
  // The pause menu's eight rows are each a twentieth of the height, and the fourth is at the middle.
  click_at(size.x / 2, size.y * 46 / 100);
  EXPECT_EQ(game_.menu().top().screen, Screen::controls);
}

class VirtualPad : public RealWindow {
protected:
  void plug_in(Uint16 vendor = 0x045e, Uint16 product = 0x028e) {
    SDL_VirtualJoystickDesc description;
    SDL_INIT_INTERFACE(&description);
    description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    description.vendor_id = vendor;
    description.product_id = product;
    description.naxes = SDL_GAMEPAD_AXIS_COUNT;
    description.nbuttons = SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1;
    description.userdata = &rumbles_;
    description.Rumble = [](void* count, Uint16 /*low*/, Uint16 high) {
      *static_cast<int*>(count) += static_cast<int>(high > 0);
      return true;
    };
    pad_ = SDL_OpenJoystick(SDL_AttachVirtualJoystick(&description));
    settle();
  }

  void pull_out() {
    SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad_));
    SDL_CloseJoystick(pad_);
    settle();
  }

  void press(SDL_GamepadButton button) {
    for (const bool down : {true, false}) {
      SDL_SetJoystickVirtualButton(pad_, button, down);
      settle();
    }
  }

  void flick(SDL_GamepadAxis x_axis, float bearing) {
    for (const Vec2 to : {toward(bearing), Vec2{}}) {
      SDL_SetJoystickVirtualAxis(pad_, x_axis, static_cast<Sint16>(to.x * SDL_JOYSTICK_AXIS_MAX));
      SDL_SetJoystickVirtualAxis(pad_, x_axis + 1, static_cast<Sint16>(-to.y * SDL_JOYSTICK_AXIS_MAX));
      settle();
    }
  }

  SDL_Joystick* pad_ = nullptr;
  int rumbles_ = 0;
};

TEST_F(VirtualPad, DrawsAWordAndIsUnpluggedAndRepluggedWhileDoingSo) {
  plug_in();
  press(SDL_GAMEPAD_BUTTON_NORTH);
  press(SDL_GAMEPAD_BUTTON_SOUTH);
  flick(SDL_GAMEPAD_AXIS_RIGHTX, 180);
  flick(SDL_GAMEPAD_AXIS_LEFTX, 135);

  SDL_SetJoystickVirtualButton(pad_, SDL_GAMEPAD_BUTTON_SOUTH, true);
  run_until([this] { return pen().motion() || pen().ink().count() == 2; }, "the stroke to begin");
  pull_out();
  EXPECT_EQ(pen().ink(), strokes("spoke.N spoke.SE"));
  plug_in();

  flick(SDL_GAMEPAD_AXIS_RIGHTX, 315);
  flick(SDL_GAMEPAD_AXIS_LEFTX, 225);
  press(SDL_GAMEPAD_BUTTON_SOUTH);
  press(SDL_GAMEPAD_BUTTON_EAST);
  EXPECT_THAT(names_of(game_.notebook().stored()), ElementsAre("OPEN"));
  EXPECT_GT(rumbles_, 0);
}

TEST_F(VirtualPad, PullingItOutPausesAndPluggingItInGoesOn) {
  plug_in();
  press(SDL_GAMEPAD_BUTTON_SOUTH);
  pull_out();
  EXPECT_EQ(game_.view().mode(), "menu");
  plug_in();
  EXPECT_EQ(game_.view().mode(), "walk");
}

TEST_F(VirtualPad, PromptsShowTheButtonsOfThePadInHand) {
  const auto labels_of = [this](Uint16 vendor, Uint16 product) {
    plug_in(vendor, product);
    std::string printed = label("pad.A") + " " + label("pad.LB");
    pull_out();
    return printed;
  };
  EXPECT_EQ(labels_of(0x054c, 0x0ce6), "cross L1");
  EXPECT_EQ(labels_of(0x057e, 0x2009), "B L");
  EXPECT_EQ(labels_of(0x045e, 0x028e), "A LB");
}

}  // namespace
}  // namespace rephrased
