// All the benchmarks: those that need no window, and those that draw.
#pragma once

#include "bench/timing.hpp"

namespace rephrased {

void bench_tour(const Content& content, Figures& figures);
void bench_loading(const Content& content, Figures& figures);
void bench_work(const Content& content, Figures& figures);
void bench_crossing(const Content& content, Figures& figures);
void bench_frames(const Content& content, Figures& figures);
void bench_campaign(const Content& content, Figures& figures);
void bench_idle(const Content& content, Figures& figures);
void bench_soak(const Content& content, Figures& figures);

struct Bench {
  std::string_view name;
  void (*run)(const Content&, Figures&);
  bool is_usual = true;  // It runs when none is named.
};

// The tour is first, because it reads the most memory that the program has had.
inline constexpr std::array benches{
    Bench{"tour", bench_tour},         Bench{"loading", bench_loading},
    Bench{"beats", bench_beats},       Bench{"solver", bench_solver},
    Bench{"hints", bench_hints},       Bench{"rewind", bench_rewind},
    Bench{"frames", bench_frames},     Bench{"work", bench_work},
    Bench{"crossing", bench_crossing}, Bench{"campaign", bench_campaign, false},
    Bench{"idle", bench_idle, false},  Bench{"soak", bench_soak, false}};

}  // namespace rephrased
