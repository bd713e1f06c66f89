// Calls whichever of several lambdas takes a variant's current alternative.
#pragma once

#include <variant>

namespace rephrased {

template <class... Cases>
struct Overloads : Cases... {
  using Cases::operator()...;
};

template <class Variant, class... Cases>
decltype(auto) match(const Variant& value, Cases... cases) {
  return std::visit(Overloads<Cases...>{cases...}, value);
}

}  // namespace rephrased
