// Each reader of outside bytes, with what the game then does with them. The fuzzer and the tests share these.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rephrased {

struct Reader {
  std::string_view name;
  // Returns whether the bytes were taken as good.
  bool (*read)(std::string_view bytes);
  // Good ones, to begin from.
  std::vector<std::string> (*samples)();
};

std::span<const Reader> all_readers();

}  // namespace rephrased
