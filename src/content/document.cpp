#include "content/document.hpp"

// Some bad input trips an assertion in the parser just before it reports the error. With NDEBUG those
// assertions become assumptions, which is worse, so they are made to do nothing.
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace rephrased {

struct Document {
  std::string file;
  Faults faults;
  std::map<const toml::table*, std::set<std::string>> asked;
};

namespace {

constexpr std::size_t most_faults = 100;
constexpr std::ptrdiff_t most_dots = 2000;

const toml::node* as_node(const void* node) {
  return static_cast<const toml::node*>(node);
}

int line_of(const toml::node& node) {
  return std::max(1, static_cast<int>(node.source().begin.line));
}

std::string spell_number(float number) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text << number;
  return text.str();
}

void add_fault(Document& document, Fault fault) {
  if (document.faults.size() == most_faults)
    fault.cause = concat("more faults follow; only the first ", most_faults, " are shown");
  if (document.faults.size() <= most_faults) document.faults.push_back(std::move(fault));
}

void report_unknown_keys(Document& document) {
  Faults unknown;
  for (const auto& [table, asked] : document.asked) {
    const std::vector<std::string_view> known(asked.begin(), asked.end());
    std::set<std::string> seen;
    for (const auto& [key, node] : *table) {
      const std::string name = to_lower(key.str());
      if (!asked.contains(name)) {
        unknown.push_back({document.file, line_of(node), unknown_name("key", key.str(), known)});
      } else if (!seen.insert(name).second) {
        unknown.push_back({document.file, line_of(node), concat("key ", quote(name), " is given twice")});
      }
    }
  }
  std::ranges::stable_sort(unknown, {}, &Fault::line);
  for (Fault& fault : unknown) add_fault(document, std::move(fault));
}

// Each dot of a key is a table inside a table, and the parser's stack has room for only so many.
std::optional<int> line_with_too_many_dots(std::string_view text) {
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (std::ranges::count(line, '.') > most_dots) return number;
  }
  return std::nullopt;
}

}  // namespace

int Value::last_line() const {
  return node_ == nullptr ? line_ : static_cast<int>(as_node(node_)->source().end.line);
}

Value::Position Value::begin() const {
  const toml::source_position at = as_node(node_)->source().begin;
  return {static_cast<int>(at.line), static_cast<int>(at.column)};
}

Value::Position Value::end() const {
  const toml::source_position at = as_node(node_)->source().end;
  return {static_cast<int>(at.line), static_cast<int>(at.column)};
}

bool Value::is_table() const {
  return node_ != nullptr && as_node(node_)->is_table();
}

bool Value::is_text() const {
  return node_ != nullptr && as_node(node_)->is_string();
}

void Value::fault(std::string cause, bool warning) const {
  add_fault(*document_, {document_->file, line_, std::move(cause), warning});
}

void Value::fault_on_line(int line, std::string cause) const {
  add_fault(*document_, {document_->file, line, std::move(cause)});
}

Value Value::required() const {
  if (node_ == nullptr) fault(concat("key ", quote(key_), " is missing"));
  return *this;
}

bool Value::expect(bool is_right, std::string_view wanted) const {
  if (node_ != nullptr && !is_right) fault(concat(quote(key_), " must be ", wanted));
  return node_ != nullptr && is_right;
}

Value Value::operator[](std::string_view key) const {
  const toml::table* table = node_ == nullptr ? nullptr : as_node(node_)->as_table();
  if (table != nullptr) {
    document_->asked[table].emplace(key);
    for (const auto& [name, node] : *table) {
      if (name.length() == key.size() && to_lower(name.str()) == key)
        return {*document_, &node, std::string(key), line_of(node)};
    }
  } else if (node_ != nullptr) {
    const std::string cause = concat(quote(key_), " must be a table");
    if (std::ranges::find(document_->faults, cause, &Fault::cause) == document_->faults.end()) fault(cause);
  }
  return {*document_, nullptr, std::string(key), line_};
}

std::vector<Value> Value::members() const {
  std::vector<Value> all;
  if (!expect(is_table(), "a table")) return all;
  document_->asked.erase(as_node(node_)->as_table());
  for (const auto& [key, node] : *as_node(node_)->as_table()) {
    all.emplace_back(*document_, &node, to_lower(key.str()), line_of(node));
  }
  std::ranges::stable_sort(all, {}, &Value::line);
  return all;
}

std::vector<Value> Value::items() const {
  std::vector<Value> all;
  const std::string wanted =
      is_table() ? concat("a list: write [[", key_, "]], with two brackets") : "a list, in [ ]";
  if (!expect(node_ != nullptr && as_node(node_)->is_array(), wanted)) return all;
  for (const toml::node& node : *as_node(node_)->as_array())
    all.emplace_back(*document_, &node, key_, line_of(node));
  return all;
}

std::optional<std::string> Value::text() const {
  if (!expect(is_text(), "text, in quotes")) return std::nullopt;
  return as_node(node_)->as_string()->get();
}

std::vector<std::string> Value::texts() const {
  std::vector<std::string> all;
  for (const Value& item : items()) {
    if (auto text = item.text()) all.push_back(std::move(*text));
  }
  return all;
}

bool Value::flag_or(bool fallback) const {
  if (!expect(node_ != nullptr && as_node(node_)->is_boolean(), "true or false")) return fallback;
  return as_node(node_)->as_boolean()->get();
}

std::optional<int> Value::integer(int least, int most) const {
  const auto value =
      node_ != nullptr && as_node(node_)->is_number() ? as_node(node_)->value<int>() : std::nullopt;
  if (!expect(value && *value >= least && *value <= most,
              concat("a whole number from ", least, " to ", most)))
    return std::nullopt;
  return value;
}

float Value::number_or(float fallback, float least, float most) const {
  if (node_ == nullptr) return fallback;
  const auto value = as_node(node_)->value<float>();
  if (value && *value >= least && *value <= most) return *value;
  expect(false, concat("a number from ", spell_number(least), " to ", spell_number(most)));
  return fallback;
}

std::vector<float> Value::numbers(std::size_t count) const {
  constexpr float largest = 10000;
  const toml::array* array = node_ == nullptr ? nullptr : as_node(node_)->as_array();
  std::vector<float> all;
  if (!expect(array != nullptr && array->size() == count, concat("a list of ", count, " numbers")))
    return all;
  for (const Value& item : items()) all.push_back(item.number_or(0, -largest, largest));
  return all;
}

std::optional<Cell> Value::cell() const {
  const toml::array* array = node_ == nullptr ? nullptr : as_node(node_)->as_array();
  const auto part = [array](std::size_t i) {
    const bool usable = array != nullptr && array->size() == 2 && (*array)[i].is_number();
    return usable ? (*array)[i].value<int>() : std::nullopt;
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

bool read_document(std::string_view text, const std::string& file, Faults& faults,
                   const std::function<void(const Value&)>& read) {
  if (const auto line = line_with_too_many_dots(text)) {
    faults.push_back({file, *line, concat("the line is over the limit of ", most_dots, " dots")});
    return false;
  }
  toml::table root;
  try {
    root = toml::parse(text);
  } catch (const toml::parse_error& error) {
    faults.push_back(
        {file, std::max(1, static_cast<int>(error.source().begin.line)), std::string(error.description())});
    return false;
  }

  Document document{file};
  read(Value(document, static_cast<const toml::node*>(&root), "", 1));
  report_unknown_keys(document);
  const auto shown = static_cast<std::ptrdiff_t>(std::min(document.faults.size(), most_faults));
  std::ranges::stable_sort(document.faults.begin(), document.faults.begin() + shown, {}, &Fault::line);
  faults.insert(faults.end(), document.faults.begin(), document.faults.end());
  return count_errors(document.faults) == 0;
}

bool read_document(const Path& path, Faults& faults, const std::function<void(const Value&)>& read) {
  const std::optional<std::string> text = read_file(path, faults);
  return text && read_document(*text, to_text(path), faults, read);
}

std::string toml_text(const std::string& text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
  return out.str();
}

}  // namespace rephrased
