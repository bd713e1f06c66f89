#include "audio/wav.hpp"

#include "audio/mixer.hpp"
#include "audio/source.hpp"

namespace rephrased {

std::string to_wav(std::span<const float> samples) {
  struct Recording {
    std::string bytes;
    std::size_t place = 0;
  } recording;
  const auto write = [](ma_encoder* encoder, const void* bytes, std::size_t count, std::size_t* written) {
    Recording& out = *static_cast<Recording*>(encoder->pUserData);
    out.bytes.replace(out.place, count, static_cast<const char*>(bytes), count);
    out.place += * written = count;
    return MA_SUCCESS;
  };
  const auto seek = [](ma_encoder* encoder, ma_int64 offset, ma_seek_origin origin) {
    Recording& out = *static_cast<Recording*>(encoder->pUserData);
    out.place = (origin == ma_seek_origin_start ? 0 : out.place) + static_cast<std::size_t>(offset);
    return MA_SUCCESS;
  };
  std::vector<ma_int16> whole(samples.size());
  ma_pcm_f32_to_s16(whole.data(), samples.data(), samples.size(), ma_dither_mode_none);

  const ma_encoder_config config =
      ma_encoder_config_init(ma_encoding_format_wav, ma_format_s16, channel_count, sample_rate);
  ma_encoder encoder;
  require(ma_encoder_init(write, seek, &recording, &config, &encoder));
  ma_encoder_write_pcm_frames(&encoder, whole.data(), whole.size() / channel_count, nullptr);
  ma_encoder_uninit(&encoder);
  return recording.bytes;
}

}  // namespace rephrased
