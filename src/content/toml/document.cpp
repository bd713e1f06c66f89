#include "content/toml/document.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace rephrased {

struct Document {
  std::string file;
  Faults faults;
  std::map<const Table*, std::set<std::string>> asked;
};

namespace {

constexpr std::size_t most_faults = 100;

void add_fault(Document& document, Fault fault) {
  if (document.faults.size() == most_faults)
    fault.cause = fmt::format("more faults follow; only the first {} are shown", most_faults);
  if (document.faults.size() <= most_faults) document.faults.push_back(std::move(fault));
}

void report_unknown_keys(Document& document) {
  Faults unknown;
  for (const auto& [table, asked] : document.asked) {
    const std::vector<std::string_view> known(asked.begin(), asked.end());
    std::set<std::string> seen;
    for (const auto& [key, node] : *table) {
      const std::string name = to_lower(key);
      if (!asked.contains(name)) {
        unknown.push_back({document.file, node.begin.line, unknown_name("key", key, known)});
      } else if (!seen.insert(name).second) {
        unknown.push_back(
            {document.file, node.begin.line, fmt::format("key {} is given twice", quote(name))});
      }
    }
  }
  std::ranges::stable_sort(unknown, {}, &Fault::line);
  for (Fault& fault : unknown) add_fault(document, std::move(fault));
}

std::optional<int> whole_number(const Datum& datum) {
  const auto* number = std::get_if<double>(&datum.value);
  return number != nullptr && std::abs(*number) <= 1e9 && *number == std::floor(*number)
             ? std::optional(static_cast<int>(*number))
             : std::nullopt;
}

}  // namespace

int Value::last_line() const {
  return node_ == nullptr ? line_ : node_->end.line;
}

bool Value::is_table() const {
  return as<Table>() != nullptr;
}

bool Value::is_text() const {
  return as<std::string>() != nullptr;
}

void Value::fault(std::string cause, bool warning) const {
  add_fault(*document_, {document_->file, line_, std::move(cause), warning});
}

void Value::fault_on_line(int line, std::string cause) const {
  add_fault(*document_, {document_->file, line, std::move(cause)});
}

Value Value::required() const {
  if (node_ == nullptr) fault(fmt::format("key {} is missing", quote(key_)));
  return *this;
}

bool Value::expect(bool is_right, std::string_view wanted) const {
  if (node_ != nullptr && !is_right) fault(fmt::format("{} must be {}", quote(key_), wanted));
  return node_ != nullptr && is_right;
}

Value Value::operator[](std::string_view key) const {
  if (const auto* table = as<Table>()) {
    document_->asked[table].emplace(key);
    for (const auto& [name, node] : *table) {
      if (name.size() == key.size() && to_lower(name) == key)
        return {*document_, &node, std::string(key), node.begin.line};
    }
  } else if (node_ != nullptr) {
    const std::string cause = fmt::format("{} must be a table", quote(key_));
    if (std::ranges::find(document_->faults, cause, &Fault::cause) == document_->faults.end()) fault(cause);
  }
  return {*document_, nullptr, std::string(key), line_};
}

std::vector<Value> Value::members() const {
  std::vector<Value> all;
  if (!expect(is_table(), "a table")) return all;
  document_->asked.erase(as<Table>());
  for (const auto& [key, node] : *as<Table>())
    all.emplace_back(*document_, &node, to_lower(key), node.begin.line);
  return all;
}

std::vector<Value> Value::items() const {
  std::vector<Value> all;
  if (!expect(as<List>() != nullptr,
              is_table() ? fmt::format("a list: write [[{}]], with two brackets", key_) : "a list, in [ ]"))
    return all;
  for (const Datum& node : *as<List>()) all.emplace_back(*document_, &node, key_, node.begin.line);
  return all;
}

std::optional<std::string> Value::text() const {
  return expect(is_text(), "text, in quotes") ? std::optional(*as<std::string>()) : std::nullopt;
}

std::vector<std::string> Value::texts() const {
  std::vector<std::string> all;
  for (const Value& item : items()) {
    if (auto text = item.text()) all.push_back(std::move(*text));
  }
  return all;
}

bool Value::flag_or(bool fallback) const {
  return expect(as<bool>() != nullptr, "true or false") ? *as<bool>() : fallback;
}

std::optional<int> Value::integer(int least, int most) const {
  if (node_ == nullptr) return std::nullopt;
  if (const std::optional<int> value = whole_number(*node_); value && *value >= least && *value <= most)
    return value;
  expect(false, fmt::format("a whole number from {} to {}", least, most));
  return std::nullopt;
}

float Value::number_or(float fallback, float least, float most) const {
  if (node_ == nullptr) return fallback;
  const auto* number = as<double>();
  const float value = number != nullptr && std::abs(*number) < 1e30 ? static_cast<float>(*number) : NAN;
  if (value >= least && value <= most) return value;
  expect(false, fmt::format("a number from {} to {}", least, most));
  return fallback;
}

std::vector<float> Value::numbers(std::size_t count) const {
  constexpr float largest = 10000;
  std::vector<float> all;
  if (!expect(as<List>() != nullptr && as<List>()->size() == count,
              fmt::format("a list of {} numbers", count)))
    return all;
  for (const Value& item : items()) all.push_back(item.number_or(0, -largest, largest));
  return all;
}

std::optional<Cell> Value::cell() const {
  const auto part = [list = as<List>()](std::size_t i) {
    return list != nullptr && list->size() == 2 ? whole_number((*list)[i]) : std::nullopt;
  };
  if (!expect(part(0) && part(1), "a cell: [column, row], in whole numbers")) return std::nullopt;
  return Cell{*part(0), *part(1)};
}

Colour Value::colour_or(Colour fallback) const {
  const std::optional<Colour> colour = is_text() ? parse_colour(*text()) : std::nullopt;
  return expect(colour.has_value(), "a colour, as \"#rrggbb\"") ? *colour : fallback;
}

std::optional<std::size_t> Value::one_of(std::string_view kind, Names names) const {
  const std::optional<std::string> name = text();
  const auto index = name ? find_name(*name, names) : std::nullopt;
  if (name && !index) fault(unknown_name(kind, *name, names));
  return index;
}

bool read_datum(const Datum& root, const std::string& file, Faults& faults,
                const std::function<void(const Value&)>& read) {
  Document document{file};
  read(Value(document, &root, "", 1));
  report_unknown_keys(document);
  const auto shown = static_cast<std::ptrdiff_t>(std::min(document.faults.size(), most_faults));
  std::ranges::stable_sort(document.faults.begin(), document.faults.begin() + shown, {}, &Fault::line);
  faults.insert(faults.end(), document.faults.begin(), document.faults.end());
  return count_errors(document.faults) == 0;
}

bool read_document(std::string_view text, const std::string& file, Faults& faults,
                   const std::function<void(const Value&)>& read) {
  const std::optional<Datum> root = parse_toml(text, file, faults);
  return root && read_datum(*root, file, faults, read);
}

bool read_document(const Path& path, Faults& faults, const std::function<void(const Value&)>& read) {
  const std::optional<std::string> text = read_text_file(path, faults);
  return text && read_document(*text, to_text(path), faults, read);
}

}  // namespace rephrased
