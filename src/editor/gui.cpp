#include "editor/gui.hpp"

#include <SDL3/SDL.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>

namespace rephrased {

namespace {

ImGuiKey gui_key(const SDL_KeyboardEvent& event) {
  constexpr std::array<std::pair<SDL_Scancode, ImGuiKey>, 15> named{
      {{SDL_SCANCODE_TAB, ImGuiKey_Tab},
       {SDL_SCANCODE_LEFT, ImGuiKey_LeftArrow},
       {SDL_SCANCODE_RIGHT, ImGuiKey_RightArrow},
       {SDL_SCANCODE_UP, ImGuiKey_UpArrow},
       {SDL_SCANCODE_DOWN, ImGuiKey_DownArrow},
       {SDL_SCANCODE_HOME, ImGuiKey_Home},
       {SDL_SCANCODE_END, ImGuiKey_End},
       {SDL_SCANCODE_DELETE, ImGuiKey_Delete},
       {SDL_SCANCODE_BACKSPACE, ImGuiKey_Backspace},
       {SDL_SCANCODE_SPACE, ImGuiKey_Space},
       {SDL_SCANCODE_RETURN, ImGuiKey_Enter},
       {SDL_SCANCODE_KP_ENTER, ImGuiKey_KeypadEnter},
       {SDL_SCANCODE_ESCAPE, ImGuiKey_Escape},
       {SDL_SCANCODE_F5, ImGuiKey_F5},
       {SDL_SCANCODE_0, ImGuiKey_0}}};
  // Shortcuts go by the letter printed on the key, and digits by position.
  if (event.key >= SDLK_A && event.key <= SDLK_Z)
    return static_cast<ImGuiKey>(ImGuiKey_A + (event.key - SDLK_A));
  if (event.scancode >= SDL_SCANCODE_1 && event.scancode <= SDL_SCANCODE_9)
    return static_cast<ImGuiKey>(ImGuiKey_1 + (event.scancode - SDL_SCANCODE_1));
  const auto* found = std::ranges::find(named, event.scancode, &std::pair<SDL_Scancode, ImGuiKey>::first);
  return found == named.end() ? ImGuiKey_None : found->second;
}

bool is_fresh_press(const SDL_Event& event) {
  return event.type == SDL_EVENT_KEY_DOWN && !event.key.repeat;
}

void pass_on(const SDL_Event& event, ImGuiIO& io) {
  switch (event.type) {
    case SDL_EVENT_MOUSE_MOTION: return io.AddMousePosEvent(event.motion.x, event.motion.y);
    case SDL_EVENT_MOUSE_WHEEL: return io.AddMouseWheelEvent(event.wheel.x, event.wheel.y);
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP:
      if (event.button.button > SDL_BUTTON_RIGHT) return;
      return io.AddMouseButtonEvent(std::array{0, 0, 2, 1}[event.button.button], event.button.down);
    case SDL_EVENT_GAMEPAD_ADDED:
      return static_cast<void>(SDL_OpenGamepad(event.gdevice.which));  // For playing.
    case SDL_EVENT_TEXT_INPUT: return io.AddInputCharactersUTF8(event.text.text);
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP:
      io.AddKeyEvent(ImGuiMod_Ctrl, (event.key.mod & SDL_KMOD_CTRL) != 0);
      io.AddKeyEvent(ImGuiMod_Shift, (event.key.mod & SDL_KMOD_SHIFT) != 0);
      return io.AddKeyEvent(gui_key(event.key), event.key.down);
    case SDL_EVENT_WINDOW_FOCUS_GAINED:
    case SDL_EVENT_WINDOW_FOCUS_LOST: return io.AddFocusEvent(event.type == SDL_EVENT_WINDOW_FOCUS_GAINED);
    default: return;
  }
}

void dress(ImGuiStyle& style) {
  style.WindowRounding = style.PopupRounding = 6;
  style.FrameRounding = style.GrabRounding = 4;
  style.WindowBorderSize = 0;
  style.Colors[ImGuiCol_WindowBg] = style.Colors[ImGuiCol_PopupBg] = {0.13F, 0.14F, 0.25F, 0.97F};
  style.Colors[ImGuiCol_Text] = {1, 0.96F, 0.9F, 1};
  style.Colors[ImGuiCol_TextDisabled] = {0.68F, 0.7F, 0.82F, 1};
  style.Colors[ImGuiCol_CheckMark] = {1, 0.76F, 0.32F, 1};
}

}  // namespace

Gui::Gui(const Window& window, const Path& font) : window_(&window) {
  static constexpr std::array<ImWchar, 7> letters{0x20, 0x17F, 0x370, 0x4FF, 0x2010, 0x2027, 0};
  Faults faults;
  font_ = read_file(font, faults).value_or("");
  if (!faults.empty()) throw PlatformError(describe(faults.front()));
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.SetClipboardTextFn = [](void*, const char* text) { copy_to_clipboard(text); };
  io.GetClipboardTextFn = [](void*) -> const char* {
    static std::unique_ptr<char, decltype(&SDL_free)> pasted(nullptr, SDL_free);
    pasted.reset(SDL_GetClipboardText());
    return pasted.get();
  };
  const float density = SDL_GetWindowPixelDensity(window.handle());
  const float scale = SDL_GetWindowDisplayScale(window.handle()) / density;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.RasterizerDensity = density;
  io.Fonts->AddFontFromMemoryTTF(font_.data(), static_cast<int>(font_.size()), 19 * scale, &config,
                                 letters.data());
  dress(ImGui::GetStyle());
  ImGui::GetStyle().ScaleAllSizes(scale);
  ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

bool Gui::begin_frame() {
  ImGuiIO& io = ImGui::GetIO();
  bool is_closing = false;
  if (!SDL_TextInputActive(window_->handle())) SDL_StartTextInput(window_->handle());
  // Dear ImGui reads a shortcut from the keys as they are at a frame's end, so a press must end its frame.
  if (ImGui::GetCurrentContext()->InputEventsQueue.empty()) {
    for (SDL_Event event{}; !is_fresh_press(event) && SDL_PollEvent(&event);) {
      pass_on(event, io);
      is_closing = is_closing || event.type == SDL_EVENT_QUIT;
    }
  }
  Cell size;
  SDL_GetWindowSize(window_->handle(), &size.x, &size.y);
  const float density = SDL_GetWindowPixelDensity(window_->handle());
  const std::uint64_t now = SDL_GetTicksNS();
  io.DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
  io.DisplayFramebufferScale = {density, density};
  io.DeltaTime = std::clamp(static_cast<float>(now - std::exchange(last_frame_, now)) / 1e9F, 1e-4F, 0.05F);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  return is_closing;
}

void Gui::let_go_of_context() {
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
}

void Gui::end_frame() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Gui::forget_keys() {
  ImGui::GetIO().ClearEventsQueue();
  ImGui::GetIO().ClearInputKeys();
}

}  // namespace rephrased
