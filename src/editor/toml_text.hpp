// TOML that is changed where it stands, so that its comments, order and line ends stay as they were typed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/cell.hpp"
#include "content/toml/toml_values.hpp"

namespace rephrased {

// A value, and the bytes that it takes up.
struct TomlNode {
  std::string key;  // In lower case.
  std::size_t begin = 0;
  std::size_t end = 0;  // For a table under a header, the end of its last value.
  std::string text;     // If it is text.
  float number = 0;     // If it is a number; 1 for true.
  bool is_under_header = false;
  std::vector<TomlNode> children;

  const TomlNode* find(std::string_view name) const;
  std::vector<float> numbers() const;
  std::vector<std::string> texts() const;
  std::optional<Cell> cell() const;
};

// One table of a list; or with no list, the file's own keys.
struct Item {
  std::string list;
  std::size_t index = 0;
  friend bool operator==(const Item&, const Item&) = default;
};

class TomlText {
public:
  explicit TomlText(std::string text);

  const std::string& text() const { return text_; }
  bool is_toml() const { return is_toml_; }
  const TomlNode& root() const { return root_; }
  // Null if there is none. Any change outdates these.
  const TomlNode* find(const Item& item) const;
  const TomlNode* find(const Item& item, std::string_view key) const;
  std::string_view source_of(const TomlNode& node) const {
    return std::string_view(text_).substr(node.begin, node.end - node.begin);
  }

  void set(const Item& item, std::string_view key, const std::string& value);
  void erase(const Item& item, std::string_view key);
  Item append(const std::string& list, const Fields& fields);
  void remove(const Item& item);
  void replace(const TomlNode& node, const std::string& value) { splice(node.begin, node.end, value); }

private:
  void read();
  void splice(std::size_t begin, std::size_t end, std::string_view insert);
  // With the comma after it, and its line if that leaves it blank. Comments within it stay.
  void cut(std::size_t begin, std::size_t end);
  void add_line_after(std::size_t at, const std::string& line);
  void append_inline(const TomlNode& list, const std::string& table);
  std::size_t key_start(const TomlNode& node) const;
  std::size_t line_start(std::size_t at) const;
  std::size_t line_end(std::size_t at) const;
  std::string comments_in(const TomlNode& node) const;

  std::string text_;
  TomlNode root_;
  bool is_toml_ = false;
};

}  // namespace rephrased
