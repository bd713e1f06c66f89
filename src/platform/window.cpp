#include "platform/window.hpp"

#include <SDL3/SDL.h>

#include <cmath>

#include "base/text.hpp"
#include "base/version.hpp"

namespace rephrased {
namespace {

constexpr const char* game_name = "Rephrased";

[[noreturn]] void fail(const char* what) {
  throw PlatformError(fmt::format("{} ({})", what, SDL_GetError()));
}

}  // namespace

void Window::Close::operator()(const Window* /*whole*/) const {
  SDL_Quit();
}

void Window::Close::operator()(SDL_Window* window) const {
  SDL_DestroyWindow(window);
}

void Window::Close::operator()(SDL_GLContextState* context) const {
  SDL_GL_DestroyContext(context);
}

Window::Window(Kind kind, int width, int height) {
  const bool is_shown = kind == Kind::shown;
#ifdef __linux__
  // Left to itself, SDL with no display opens a window that nobody can see.
  SDL_SetHint(SDL_HINT_VIDEO_DRIVER, is_shown ? "x11,wayland,kmsdrm" : "offscreen");
#endif
  if (!is_shown) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");  // Nothing would read its request to quit.
  SDL_SetAppMetadata(game_name, game_version, "rephrased");      // The last names its desktop entry.
  if (!SDL_Init(SDL_INIT_VIDEO)) fail("there is no display to open a window on");

  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  const SDL_WindowFlags flags =
      is_shown ? SDL_WINDOW_RESIZABLE | SDL_WINDOW_HIGH_PIXEL_DENSITY : SDL_WINDOW_HIDDEN;
  window_.reset(SDL_CreateWindow(game_name, width, height, flags | SDL_WINDOW_OPENGL));
  renew_context();
  SDL_GL_SetSwapInterval(1);
}

void Window::renew_context() {
  context_.reset();
  // Not every driver can say when it has been reset.
  for (const int strategy : {SDL_GL_CONTEXT_RESET_LOSE_CONTEXT, SDL_GL_CONTEXT_RESET_NO_NOTIFICATION}) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, strategy);
    if (window_ && !context_) context_.reset(SDL_GL_CreateContext(handle()));
  }
  if (!context_) fail("the game needs OpenGL 3.3, which this display or its driver does not have");
}

std::chrono::nanoseconds Window::refresh_period() const {
  const SDL_DisplayMode* mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(handle()));
  return std::chrono::nanoseconds(
      mode == nullptr || mode->refresh_rate <= 0 ? 0 : std::llround(1e9 / mode->refresh_rate));
}

Cell Window::size_in_pixels() const {
  Cell size;
  SDL_GetWindowSizeInPixels(handle(), &size.x, &size.y);
  return size;
}

bool Window::is_hidden() const {
  return (SDL_GetWindowFlags(handle()) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED | SDL_WINDOW_OCCLUDED)) !=
         0;
}

void Window::set_visible(bool is_on) const {
  (is_on ? SDL_ShowWindow : SDL_HideWindow)(handle());
}

void Window::swap() const {
  SDL_GL_SwapWindow(handle());
}

void Window::set_fullscreen(bool is_on) const {
  SDL_SetWindowFullscreen(handle(), is_on);
}

void set_vsync(bool is_on) {
  SDL_GL_SetSwapInterval(is_on ? 1 : 0);
}

auto find_gl_function(const char* name) -> void (*)() {
  return SDL_GL_GetProcAddress(name);
}

void show_cursor(bool shown) {
  if (shown != SDL_CursorVisible()) (shown ? SDL_ShowCursor : SDL_HideCursor)();
}

void copy_to_clipboard(const std::string& text) {
  SDL_SetClipboardText(text.c_str());
}

void show_error(const std::string& message) {
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, game_name, message.c_str(), nullptr);
}

Path program_folder() {
  const char* folder = SDL_GetBasePath();
  return to_path(folder == nullptr ? "." : folder);
}

Path user_folder() {
  const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath("", game_name), SDL_free);
  if (!folder) fail("there is no folder for saves; name one with --home");
  return to_path(folder.get());
}

}  // namespace rephrased
