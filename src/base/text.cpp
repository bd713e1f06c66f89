#include "base/text.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace rephrased {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::size_t longest_quote = 48;

std::string shift_letters(std::string_view text, char from, char to) {
  std::string shifted(text);
  for (char& c : shifted) {
    if (c >= from && c < from + 26) c = static_cast<char>(c - from + to);
  }
  return shifted;
}

}  // namespace

std::string to_upper(std::string_view text) {
  return shift_letters(text, 'a', 'A');
}

std::string to_lower(std::string_view text) {
  return shift_letters(text, 'A', 'a');
}

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string plain_lines(std::string_view text) {
  text = without_byte_order_mark(text);
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text.substr(i, 2) != "\r\n") plain += text[i] == '\r' ? '\n' : text[i];
  }
  return plain;
}

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    pieces.push_back(trim(text.substr(start, end - start)));
    start = end + 1;
  }
  return pieces;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(blanks)));
  }
  return words;
}

std::optional<std::size_t> find_name(std::string_view name, Names names) {
  const std::string wanted = to_lower(trim(name));
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i].size() == wanted.size() && to_lower(names[i]) == wanted) return i;
  }
  return std::nullopt;
}

std::string quote(std::string_view text) {
  std::size_t kept = std::min(text.size(), longest_quote);
  while (kept > 0 && kept < text.size() && (text[kept] & 0xC0) == 0x80) --kept;  // Whole letters only.
  std::string shown(text.substr(0, kept));
  std::ranges::replace_if(
      shown, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
  return fmt::format(R"("{}{}")", shown, kept < text.size() ? "..." : "");
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

std::string unknown_name(std::string_view kind, std::string_view name, Names names) {
  std::string message = fmt::format("unknown {} {}", kind, quote(name));
  if (names.empty()) return message;
  const std::string typed = to_lower(trim(name).substr(0, longest_quote));
  const std::string_view nearest = std::ranges::min(
      names, {}, [&](std::string_view known) { return edit_distance(typed, to_lower(known)); });
  return fmt::format("{}; did you mean {}?", message, quote(nearest));
}

std::string to_base64(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view three = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8 | (i < three.size() ? static_cast<unsigned char>(three[i]) : 0U);
    for (std::size_t i = 0; i < 4; ++i) text += i <= three.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!line.empty()) lines.emplace_back(line);
  }
  return lines;
}

}  // namespace rephrased
