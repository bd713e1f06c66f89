#include "support/readers.hpp"

#include "support/test_game.hpp"

namespace rephrased {
namespace {

// If all were refused at the door, the fuzzer would be testing nothing.
TEST(Readers, EachTakesSomeSlightlyDamagedSamplesAndRefusesOthers) {
  for (const Reader& reader : all_readers()) {
    const std::vector<std::string> samples = reader.samples();
    Random random(samples.size());
    std::array<int, 2> outcomes{};
    for (std::size_t i = 0; i < 80; ++i) {
      std::string bytes = samples[i % samples.size()];
      if (i % 4 != 0)
        bytes.insert(random.below(static_cast<int>(bytes.size())) + 1, 1,
                     static_cast<char>(random.below(128)));
      ++outcomes[reader.read(bytes) ? 1 : 0];
    }
    EXPECT_THAT(outcomes, testing::Each(testing::Gt(0))) << reader.name;
  }
}

TEST(Readers, WhatTheFuzzerFoundIsRefused) {
  for (const auto& [name, bytes] : std::initializer_list<std::pair<std::string_view, std::string>>{
           {"models", "[body]\né = 1"}, {"saves", "\1{\"version\": 2, \"solved\": {\"waking\": 1e22}}"}})
    EXPECT_FALSE(std::ranges::find(all_readers(), name, &Reader::name)->read(bytes)) << bytes;
}

}  // namespace
}  // namespace rephrased
