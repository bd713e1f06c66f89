// Watches and listens to a game that has no window, for a script's pictures and its sound.
#pragma once

#include "audio/mixer.hpp"
#include "cli/request.hpp"
#include "player/png_renderer.hpp"
#include "player/script_screen.hpp"

namespace rephrased {

class Recorder {
public:
  // All three must outlive this.
  Recorder(const Game& game, Typesetter& typesetter, const Request& request);

  // Call after each tick.
  void observe();
  MouseScreen& screen() { return screen_; }
  // Says why, if it cannot.
  std::optional<std::string> take_shot(const std::string& file);
  // Writes the sound so far, if the request names a file for it.
  std::optional<Fault> save_sound() const;

private:
  const Game* game_;
  const Content* heard_ = nullptr;  // Whose sounds the mixer has.
  const Request* request_;
  std::optional<Quality> quality_;
  ScriptScreen screen_;
  std::optional<PngRenderer> renderer_;
  std::optional<Mixer> mixer_;
  std::vector<float> samples_;
};

}  // namespace rephrased
