// The sound device. With none, it is never asked for sound and the game plays silently.
#pragma once

#include <functional>
#include <span>
#include <vector>

struct SDL_AudioStream;

namespace rephrased {

class Speaker {
public:
  using Source = std::function<void(std::span<float>)>;

  // `source` is called on the device's own thread, until this is destroyed.
  Speaker(int rate, int channels, Source source);
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  // Tries again, if there was no device before. One that is lost in play, SDL replaces or stands in for.
  void open();
  // While hushed, it is not asked for sound.
  void hush(bool is_hushed);
  bool is_heard() const { return stream_ != nullptr; }

private:
  int rate_;
  int channels_;
  Source source_;
  std::vector<float> samples_;
  SDL_AudioStream* stream_ = nullptr;
};

}  // namespace rephrased
