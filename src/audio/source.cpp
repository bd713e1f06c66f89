#include "audio/source.hpp"

#include <new>

#include "audio/synth.hpp"

namespace rephrased {

namespace {

void refer_to(ma_audio_buffer_ref& buffer, const float* samples, std::size_t count) {
  require(ma_audio_buffer_ref_init(ma_format_f32, 1, samples, count, &buffer));
  buffer.sampleRate = sample_rate;
}

}  // namespace

void require(ma_result result) {
  if (result != MA_SUCCESS) throw std::bad_alloc();
}

Source::Source(ma_engine& engine, ma_sound_group& bus, const std::vector<float>& samples) {
  refer_to(samples_, samples.data(), samples.size());
  require(ma_sound_init_from_data_source(&engine, &samples_, MA_SOUND_FLAG_NO_SPATIALIZATION, &bus, &sound));
}

Source::Source(ma_engine& engine, ma_sound_group& bus, std::string ogg) : ogg_(std::move(ogg)) {
  static constexpr float silence = 0;
  ma_decoder_config config = ma_decoder_config_init(ma_format_f32, 2, sample_rate);
  config.encodingFormat = ma_encoding_format_vorbis;
  is_decoding_ = ma_decoder_init_memory(ogg_.data(), ogg_.size(), &config, &decoder_) == MA_SUCCESS;
  refer_to(samples_, &silence, 1);
  ma_data_source* from = is_decoding_ ? static_cast<ma_data_source*>(&decoder_) : &samples_;
  require(ma_sound_init_from_data_source(
      &engine, from, MA_SOUND_FLAG_NO_SPATIALIZATION | MA_SOUND_FLAG_NO_PITCH, &bus, &sound));
}

Source::~Source() {
  ma_sound_uninit(&sound);
  if (is_decoding_) ma_decoder_uninit(&decoder_);
}

}  // namespace rephrased
