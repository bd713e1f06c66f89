// A TOML file, read so that every mistake becomes a fault with its line and reading goes on.
// Keys are found in any letter case, and a key that no reader asked for is a fault too.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/cell.hpp"
#include "base/colour.hpp"
#include "base/enums.hpp"
#include "base/file.hpp"
#include "base/text.hpp"
#include "content/toml/datum.hpp"

namespace rephrased {

struct Document;

// A value in a document, or the absence of one. An absent or mistyped value reads as its fallback.
class Value {
public:
  Value(Document& document, const Datum* node, std::string key, int line)
      : document_(&document), node_(node), key_(std::move(key)), line_(line) {}

  explicit operator bool() const { return node_ != nullptr; }
  const std::string& key() const { return key_; }
  int line() const { return line_; }
  int last_line() const;
  TextPosition begin() const { return node_->begin; }
  TextPosition end() const { return node_->end; }

  bool is_text() const;
  bool is_table() const;

  void fault(std::string cause, bool warning = false) const;
  void fault_on_line(int line, std::string cause) const;

  // Reports the value if it is absent.
  Value required() const;

  Value operator[](std::string_view key) const;
  std::vector<Value> members() const;  // Of a table, whatever their keys.
  std::vector<Value> items() const;    // Of a list.

  std::optional<std::string> text() const;
  std::string text_or(std::string_view fallback) const { return text().value_or(std::string(fallback)); }
  std::vector<std::string> texts() const;
  bool flag_or(bool fallback) const;
  std::optional<int> integer(int least, int most) const;
  float number_or(float fallback, float least, float most) const;

  // Exactly `count` of them, or none.
  std::vector<float> numbers(std::size_t count) const;
  std::optional<Cell> cell() const;
  Colour colour_or(Colour fallback) const;

  // The place of this text among `names`. `kind` says what they are, for the message.
  std::optional<std::size_t> one_of(std::string_view kind, Names names) const;

  template <class Enum>
  Enum choice_or(Enum fallback, std::string_view kind) const {
    const auto index = one_of(kind, enum_names<Enum>);
    return index ? static_cast<Enum>(*index) : fallback;
  }

private:
  // Reports the value if it is there and is not what was wanted.
  bool expect(bool is_right, std::string_view wanted) const;

  template <class T>
  const T* as() const {
    return node_ == nullptr ? nullptr : std::get_if<T>(&node_->value);
  }

  Document* document_;
  const Datum* node_;
  std::string key_;
  int line_;
};

// Nothing, if the text is no TOML.
std::optional<Datum> parse_toml(std::string_view text, const std::string& file, Faults& faults);

// Calls `read` with the root table, unless the text is no TOML. Returns whether no error was added.
// Faults are added in order of line.
bool read_document(std::string_view text, const std::string& file, Faults& faults,
                   const std::function<void(const Value&)>& read);
bool read_datum(const Datum& root, const std::string& file, Faults& faults,
                const std::function<void(const Value&)>& read);
bool read_document(const Path& path, Faults& faults, const std::function<void(const Value&)>& read);

// In quotes, as TOML would have it.
std::string toml_text(const std::string& text);

}  // namespace rephrased
