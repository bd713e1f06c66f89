// One sound while it plays: samples, or an Ogg file decoded as it goes. Only this folder's files include it.
#pragma once

#include <miniaudio.h>

#include <string>
#include <vector>

namespace rephrased {

// With settings as fixed as ours, miniaudio fails only for want of memory.
void require(ma_result result);

// miniaudio points into this, so it never moves.
class Source {
public:
  // `samples` must outlive this.
  Source(ma_engine& engine, ma_sound_group& bus, const std::vector<float>& samples);

  // Bytes that are no Ogg Vorbis file play as silence.
  Source(ma_engine& engine, ma_sound_group& bus, std::string ogg);

  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  ~Source();

  ma_sound sound{};

private:
  ma_audio_buffer_ref samples_{};
  std::string ogg_;
  ma_decoder decoder_{};
  bool is_decoding_ = false;
};

}  // namespace rephrased
