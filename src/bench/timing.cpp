#include "bench/timing.hpp"

#include <algorithm>

namespace rephrased {

double median_of(Samples samples) {
  std::ranges::sort(samples);
  return samples[samples.size() / 2];
}

double median_ratio(Samples large, const Samples& small) {
  std::ranges::transform(large, small, large.begin(), std::divides{});
  return median_of(std::move(large));
}

SharedLevel bench_level(std::string_view text, const Content& content) {
  Faults faults;
  SharedLevel level = read_level(text, "bench", content, faults);
  if (!level) throw std::runtime_error("the benchmark needs the game's own words: " + first_error(faults));
  return level;
}

SharedLevel bench_level(const LevelPlan& plan, const Content& content) {
  return bench_level(write_level(plan), content);
}

}  // namespace rephrased
