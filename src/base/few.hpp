// A list that holds its first few items in itself, where they need no allocation and miss no cache.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace rephrased {

template <class T, std::size_t Inline>
class Few {
public:
  std::size_t size() const { return many_.empty() ? count_ : many_.size(); }
  bool empty() const { return size() == 0; }
  T* begin() { return many_.empty() ? few_.data() : many_.data(); }
  const T* begin() const { return many_.empty() ? few_.data() : many_.data(); }
  T* end() { return begin() + size(); }
  const T* end() const { return begin() + size(); }
  T& operator[](std::size_t i) { return begin()[i]; }
  const T& operator[](std::size_t i) const { return begin()[i]; }
  const T& back() const { return begin()[size() - 1]; }

  void push_back(const T& item) {
    if (many_.empty() && count_ < Inline) {
      few_[count_++] = item;
      return;
    }
    many_.insert(many_.end(), few_.begin(), few_.begin() + count_);
    many_.push_back(item);
    count_ = 0;
  }

  void erase(std::size_t i) {
    std::copy(begin() + i + 1, begin() + size(), begin() + i);
    if (many_.empty()) {
      --count_;
    } else {
      many_.pop_back();
    }
  }

  friend bool operator==(const Few& a, const Few& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

private:
  std::array<T, Inline> few_{};
  std::uint8_t count_ = 0;
  std::vector<T> many_;  // All of them, once they have outgrown that.
};

}  // namespace rephrased
