#include "content/toml/toml_values.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "base/match.hpp"
#include "base/text.hpp"

namespace rephrased {
namespace {

std::string joined(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) text += fmt::format("{}{}", &part == parts.data() ? "" : ", ", part);
  return text;
}

}  // namespace

std::string toml_cell(Cell cell) {
  return fmt::format("[{}, {}]", cell.x, cell.y);
}

std::string toml_number(float number) {
  return fmt::format("{:g}", std::round(number * 100) / 100 + 0.0F);
}

std::string toml_list(const std::vector<std::string>& values) {
  return fmt::format("[{}]", joined(values));
}

std::string toml_texts(const std::vector<std::string>& texts) {
  std::vector<std::string> values(texts.size());
  std::ranges::transform(texts, values.begin(), toml_text);
  return toml_list(values);
}

std::string toml_numbers(const std::vector<float>& numbers) {
  std::vector<std::string> values(numbers.size());
  std::ranges::transform(numbers, values.begin(), toml_number);
  return toml_list(values);
}

std::string toml_table(const Fields& fields) {
  std::vector<std::string> entries;
  entries.reserve(fields.size());
  for (const auto& [key, value] : fields) entries.push_back(fmt::format("{} = {}", key, value));
  return fmt::format("{{ {} }}", joined(entries));
}

std::string toml_lines(const std::vector<std::string>& lines) {
  std::string text = "\"\"\"\n";
  for (const std::string& line : lines) {
    const std::string escaped = toml_text(line);
    text += fmt::format("{}\n", escaped.substr(1, escaped.size() - 2));
  }
  return text + R"(""")";
}

std::string toml_value(const Datum& datum) {
  return match(
      datum.value, [](std::monostate) { return std::string("1970-01-01"); },
      [](bool flag) { return fmt::to_string(flag); }, [](double number) { return fmt::to_string(number); },
      [](const std::string& text) { return toml_text(text); },
      [](const List& items) {
        std::vector<std::string> values(items.size());
        std::ranges::transform(items, values.begin(), toml_value);
        return toml_list(values);
      },
      [](const Table& entries) {
        Fields fields;
        for (const auto& [key, value] : entries) fields.emplace_back(toml_key(key), toml_value(value));
        return toml_table(fields);
      });
}

std::string toml_key(const std::string& key) {
  const bool is_bare = !key.empty() && to_lower(key).find_first_not_of(
                                           "abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
  return is_bare ? key : toml_text(key);
}

}  // namespace rephrased
