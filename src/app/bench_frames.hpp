// All the benchmarks: those that need no window, and the one that draws.
#pragma once

#include "tools/bench.hpp"

namespace rephrased {

void bench_frames(const Content& content, Figures& figures);

struct Bench {
  std::string_view name;
  void (*run)(const Content&, Figures&);
};

inline constexpr std::array benches{Bench{"beats", bench_beats}, Bench{"solver", bench_solver},
                                    Bench{"rewind", bench_rewind}, Bench{"frames", bench_frames}};

}  // namespace rephrased
