#include "world/fields.hpp"

namespace rephrased {
namespace {

template <class T>
std::uint64_t hash_of_value(const T& value) {
  WorldHasher hasher;
  write_numbers(hasher, value);
  return hasher.hash.value();
}

}  // namespace

std::uint64_t hash_of(const World& world) {
  return hash_of_value(world);
}

std::uint64_t hash_of(const Thing& thing) {
  return hash_of_value(thing);
}

}  // namespace rephrased
