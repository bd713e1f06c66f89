// Plain data, as a TOML file holds it. Code can make it as well as a parser can.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "base/cell.hpp"

namespace rephrased {

// Lines and letters count from 1, and an end is one past.
struct TextPosition {
  int line = 1;
  int column = 1;
};

struct Datum;
using List = std::vector<Datum>;
using Table = std::vector<std::pair<std::string, Datum>>;  // In the order of the file.

struct Datum {
  Datum() = default;
  Datum(bool flag) : value(flag) {}
  Datum(int number) : value(static_cast<double>(number)) {}
  Datum(double number) : value(number) {}
  Datum(const char* text) : value(std::string(text)) {}
  Datum(std::string text) : value(std::move(text)) {}
  Datum(Cell cell) : value(List{cell.x, cell.y}) {}
  Datum(List items) : value(std::move(items)) {}
  Datum(Table entries) : value(std::move(entries)) {}

  std::variant<std::monostate, bool, double, std::string, List, Table> value;  // The first is a date.
  TextPosition begin;                                                          // If it was read.
  TextPosition end;
};

}  // namespace rephrased
