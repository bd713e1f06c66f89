// Benchmarks. docs/benchmarks.md says what each figure means.
#pragma once

#include <chrono>
#include <string>
#include <utility>
#include <vector>

#include "content/content.hpp"

namespace rephrased {

using Figures = std::vector<std::pair<std::string, double>>;

using Samples = std::vector<double>;

double median_of(Samples samples);
// Round by round, so that a slow spell of the machine falls on both alike.
double median_ratio(Samples large, const Samples& small);

// Throws if a mod has taken away what it uses.
SharedLevel bench_level(std::string_view text, const Content& content);
SharedLevel bench_level(const LevelPlan& plan, const Content& content);

template <class Work>
double seconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void bench_beats(const Content& content, Figures& figures);

void bench_hints(const Content& content, Figures& figures);
void bench_solver(const Content& content, Figures& figures);
void bench_rewind(const Content& content, Figures& figures);

}  // namespace rephrased
