// Values as TOML, written as a person would.
#pragma once

#include "content/toml/document.hpp"

namespace rephrased {

// Keys, and their values as TOML.
using Fields = std::vector<std::pair<std::string, std::string>>;

std::string toml_cell(Cell cell);
std::string toml_number(float number);
std::string toml_list(const std::vector<std::string>& values);
std::string toml_texts(const std::vector<std::string>& texts);
std::string toml_numbers(const std::vector<float>& numbers);
std::string toml_table(const Fields& fields);
// Between triple quotes.
std::string toml_lines(const std::vector<std::string>& lines);

// On one line.
std::string toml_value(const Datum& datum);

std::string toml_key(const std::string& key);

}  // namespace rephrased
