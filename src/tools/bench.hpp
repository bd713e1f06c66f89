// Benchmarks. docs/benchmarks.md says what each figure means.
#pragma once

#include <chrono>
#include <string>
#include <utility>
#include <vector>

#include "content/content.hpp"

namespace rephrased {

using Figures = std::vector<std::pair<std::string, double>>;

template <class Work>
double seconds_for(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void bench_beats(const Content& content, Figures& figures);

void bench_solver(const Content& content, Figures& figures);
void bench_rewind(const Content& content, Figures& figures);

}  // namespace rephrased
