// A window with a current OpenGL 3.3 context, and what else the game asks of the system.
#pragma once

#include <chrono>
#include <memory>
#include <stdexcept>
#include <string>

#include "base/cell.hpp"
#include "base/file.hpp"

struct SDL_Window;
struct SDL_GLContextState;

namespace rephrased {

struct PlatformError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// SDL has one event queue, so there is one of these at a time.
class Window {
public:
  enum class Kind : std::uint8_t {
    shown,
    unseen,  // Only for its context. On Linux it needs no display.
  };

  // Throws PlatformError, with a message for the player, if there is no display or no OpenGL.
  Window(Kind kind, int width, int height);

  SDL_Window* handle() const { return window_.get(); }
  Cell size_in_pixels() const;
  bool is_hidden() const;
  void set_visible(bool is_on) const;
  void swap() const;
  // Zero if the display does not say.
  std::chrono::nanoseconds refresh_period() const;
  // All that was made in the old one must be gone.
  void renew_context();
  void set_fullscreen(bool is_on) const;

private:
  struct Close {
    void operator()(const Window* /*whole*/) const;
    void operator()(SDL_Window* window) const;
    void operator()(SDL_GLContextState* context) const;
  };

  std::unique_ptr<const Window, Close> sdl_{this};  // Quits SDL last, even if the constructor throws.
  std::unique_ptr<SDL_Window, Close> window_;
  std::unique_ptr<SDL_GLContextState, Close> context_;
};

// These need a window.
auto find_gl_function(const char* name) -> void (*)();
void set_vsync(bool is_on);
void show_cursor(bool shown);
void copy_to_clipboard(const std::string& text);

// For a player who has no terminal to read it in. Does nothing with no display.
void show_error(const std::string& message);
Path program_folder();
// Throws PlatformError if the system has none to give.
Path user_folder();

}  // namespace rephrased
