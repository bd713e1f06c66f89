#include "content/levels/key_schema.hpp"

#include <algorithm>
#include <stdexcept>

#include "content/art/art_files.hpp"
#include "content/content.hpp"

namespace rephrased {

Entry::Entry(Value table, std::span<const Key> keys, const Content& content)
    : table_(std::move(table)), keys_(keys), content_(&content) {
  for (const Key& each : keys) {
    if (const Value value = table_[each.name]; each.is_required) value.required();
  }
}

const Key& Entry::key(std::string_view name) const {
  const auto found = std::ranges::find(keys_, name, &Key::name);
  if (found == keys_.end()) throw std::logic_error(fmt::format("no key is listed as {}", name));
  return *found;
}

std::optional<int> Entry::whole(std::string_view name) const {
  return (*this)[name].integer(static_cast<int>(key(name).least), static_cast<int>(key(name).most));
}

float Entry::number(std::string_view name) const {
  return (*this)[name].number_or(key(name).usual.front(), key(name).least, key(name).most);
}

std::optional<WordId> Entry::word(std::string_view name) const {
  return read_word_name((*this)[name], content_->words.lexicon);
}

std::vector<WordId> Entry::words(std::string_view name) const {
  std::vector<WordId> found;
  for (const Value& item : (*this)[name].items()) {
    if (const std::optional<WordId> id = read_word_name(item, content_->words.lexicon)) found.push_back(*id);
  }
  return found;
}

std::optional<std::string> Entry::reference(std::string_view name) const {
  const Value value = (*this)[name];
  if (key(name).from == Key::From::devices) return read_reference(value, "device", content_->devices);
  if (key(name).from == Key::From::places) return read_reference(value, "place", content_->places);
  return read_reference(value, "model", content_->models);
}

}  // namespace rephrased
