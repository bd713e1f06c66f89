#include "editor/toml_text.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/toml/document.hpp"

namespace rephrased {

namespace {

constexpr std::size_t longest_line = 110;
constexpr std::string_view blanks = " \t";

// The parser counts lines and letters.
class Ruler {
public:
  explicit Ruler(std::string_view text)
      : text_(text), lines_{text.size() - without_byte_order_mark(text).size()} {
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (text[i] == '\n') lines_.push_back(i + 1);
    }
  }

  std::size_t offset_of(TextPosition position) const {
    std::size_t at = lines_[std::clamp<std::size_t>(position.line, 1, lines_.size()) - 1];
    for (int column = 1; column < position.column && at < text_.size(); ++column) {
      for (++at; at < text_.size() && (text_[at] & 0xC0) == 0x80;) ++at;
    }
    return at;
  }

  TomlNode node_of(const Value& value) const {
    TomlNode node{value.key(), offset_of(value.begin()), offset_of(value.end())};
    if (value.is_text()) node.text = *value.text();
    node.number = source(node) == "true" ? 1 : value.number_or(0, -1e9F, 1e9F);
    for (const Value& child : value.is_table() ? value.members() : value.items())
      node.children.push_back(node_of(child));
    std::ranges::sort(node.children, {}, &TomlNode::begin);
    node.is_under_header = value.is_table() ? source(node).starts_with('[')
                                            : !node.children.empty() && node.children.front().is_under_header;
    if (node.is_under_header && !node.children.empty())
      node.end = std::ranges::max(node.children, {}, &TomlNode::end).end;
    return node;
  }

private:
  std::string_view source(const TomlNode& node) const {
    return text_.substr(node.begin, node.end - node.begin);
  }

  std::string_view text_;
  std::vector<std::size_t> lines_;
};

}  // namespace

const TomlNode* TomlNode::find(std::string_view name) const {
  const auto child = std::ranges::find(children, name, &TomlNode::key);
  return child == children.end() ? nullptr : &*child;
}

std::vector<float> TomlNode::numbers() const {
  std::vector<float> all(children.size());
  std::ranges::transform(children, all.begin(), &TomlNode::number);
  return all;
}

std::vector<std::string> TomlNode::texts() const {
  std::vector<std::string> all(children.size());
  std::ranges::transform(children, all.begin(), &TomlNode::text);
  return all;
}

std::optional<Cell> TomlNode::cell() const {
  if (children.size() != 2) return std::nullopt;
  return Cell{static_cast<int>(children[0].number), static_cast<int>(children[1].number)};
}

TomlText::TomlText(std::string text) : text_(std::move(text)) {
  read();
}

void TomlText::read() {
  Faults unheeded;
  root_ = {};
  is_toml_ = false;
  read_document(text_, "", unheeded, [this](const Value& root) {
    root_ = Ruler(text_).node_of(root);
    is_toml_ = true;
  });
}

const TomlNode* TomlText::find(const Item& item) const {
  const TomlNode* list = item.list.empty() ? nullptr : root_.find(item.list);
  if (item.list.empty()) return &root_;
  return list != nullptr && item.index < list->children.size() ? &list->children[item.index] : nullptr;
}

const TomlNode* TomlText::find(const Item& item, std::string_view key) const {
  const TomlNode* table = find(item);
  return table == nullptr ? nullptr : table->find(key);
}

void TomlText::splice(std::size_t begin, std::size_t end, std::string_view insert) {
  const bool has_returns = text_.find("\r\n") != std::string::npos;
  std::string typed;
  for (const char letter : insert) {
    if (letter == '\n' && has_returns) typed += '\r';
    if (letter != '\r') typed += letter;
  }
  text_.replace(begin, end - begin, typed);
  read();
}

std::size_t TomlText::line_start(std::size_t at) const {
  return at == 0
             ? 0
             : std::max(text_.rfind('\n', at - 1) + 1, text_.size() - without_byte_order_mark(text_).size());
}

std::size_t TomlText::line_end(std::size_t at) const {
  return std::min(text_.find_first_of("\r\n", at), text_.size());
}

std::size_t TomlText::key_start(const TomlNode& node) const {
  const std::size_t after = text_.find_last_of("{,\n", text_.rfind('=', node.begin)) + 1;
  return text_.find_first_not_of(blanks, std::max(after, line_start(node.begin)));
}

// Outside a value, # can only begin a comment.
std::string TomlText::comments_in(const TomlNode& node) const {
  std::string comments;
  std::size_t at = node.begin;
  const auto gather = [&](std::size_t until) {
    for (at = text_.find('#', at); at < until; at = text_.find('#', line_end(at)))
      comments += text_.substr(at, line_end(at) - at) + '\n';
  };
  for (const TomlNode& child : node.children) {
    gather(child.begin);
    comments += comments_in(child);
    at = child.end;
  }
  if (!node.children.empty()) gather(node.end);
  return comments;
}

void TomlText::cut(std::size_t begin, std::size_t end) {
  const auto past_blanks = [this](std::size_t at) {
    return std::min(text_.find_first_not_of(blanks, at), text_.size());
  };
  const bool has_comma = past_blanks(end) < text_.size() && text_[past_blanks(end)] == ',';
  if (has_comma) end = past_blanks(end) + 1;
  const std::size_t before = begin == 0 ? std::string::npos : text_.find_last_not_of(blanks, begin - 1);
  const bool begins_line = past_blanks(line_start(begin)) == begin;
  if (!has_comma && !begins_line && text_[before] == ',') return splice(before, end, "");
  end = past_blanks(end);
  if (begins_line && end == line_end(end))
    return splice(line_start(begin), std::min(text_.find('\n', end), text_.size() - 1) + 1, "");
  splice(begin, end, "");
}

void TomlText::add_line_after(std::size_t at, const std::string& line) {
  splice(line_end(at), line_end(at), '\n' + line);
}

void TomlText::set(const Item& item, std::string_view key, const std::string& value) {
  const TomlNode* table = find(item);
  if (table == nullptr) return;
  const std::string entry = fmt::format("{} = {}", key, value);
  if (const TomlNode* old = table->find(key)) {
    const std::string comments = comments_in(*old);
    const std::size_t line = line_start(old->begin);
    replace(*old, value);
    if (!comments.empty()) splice(line, line, comments);
  } else if (table == &root_) {
    // Plain keys keep together, before the lists of tables.
    const auto holds_tables = [this](const TomlNode& node) {
      return !node.children.empty() && source_of(node.children.front()).starts_with('{');
    };
    std::size_t last = 0;
    for (const TomlNode& node : root_.children) {
      if (!node.is_under_header && (!holds_tables(node) || value.starts_with("[{"))) last = node.end;
    }
    add_line_after(last, entry);
  } else if (table->is_under_header) {
    add_line_after(table->end, entry);
  } else {
    const std::size_t at = table->children.empty() ? table->begin + 1 : table->children.back().end;
    splice(at, at, table->children.empty() ? entry : ", " + entry);
  }
}

void TomlText::erase(const Item& item, std::string_view key) {
  const TomlNode* node = find(item, key);
  if (node == nullptr) return;
  const std::string comments = comments_in(*node);
  const std::size_t line = line_start(node->begin);
  cut(key_start(*node), node->end);
  if (!comments.empty()) splice(line, line, comments);
}

void TomlText::append_inline(const TomlNode& list, const std::string& table) {
  const std::string_view source = source_of(list);
  if (source.find('\n') == std::string_view::npos) {
    std::vector<std::string> tables;
    tables.reserve(list.children.size() + 1);
    for (const TomlNode& child : list.children) tables.emplace_back(source_of(child));
    tables.push_back(table);
    std::string lines = "[\n";
    for (const std::string& each : tables) lines += fmt::format("  {},\n", each);
    const bool fits = list.begin - line_start(list.begin) + toml_list(tables).size() <= longest_line;
    return replace(list, fits ? toml_list(tables) : lines + "]");
  }
  const std::size_t last = list.children.empty() ? list.begin + 1 : list.children.back().end;
  if (line_end(last) >= list.end) return splice(last, last, ",\n  " + table);
  const bool lacks_comma = !list.children.empty() && text_[text_.find_first_not_of(" \t\r\n", last)] != ',';
  add_line_after(last, fmt::format("  {},", table));
  if (lacks_comma) splice(last, last, ",");
}

Item TomlText::append(const std::string& list, const Fields& fields) {
  const TomlNode* old = root_.find(list);
  Item item{list, old == nullptr ? 0 : old->children.size()};
  if (old == nullptr) {
    set({}, list, toml_list({toml_table(fields)}));
  } else if (old->is_under_header) {
    std::string lines = fmt::format("\n[[{}]]", list);
    for (const auto& [key, value] : fields) lines += fmt::format("\n{} = {}", key, value);
    add_line_after(old->end, lines);
  } else {
    append_inline(*old, toml_table(fields));
  }
  return item;
}

void TomlText::remove(const Item& item) {
  const TomlNode* table = find(item);
  if (table == nullptr || item.list.empty()) return;
  if (!table->is_under_header && root_.find(item.list)->children.size() == 1) return erase({}, item.list);
  const std::string comments = comments_in(*table);
  const std::size_t line = line_start(table->begin);
  cut(table->begin, table->end);
  if (!comments.empty()) splice(line, line, comments);
}

}  // namespace rephrased
