// A list that holds its first few items in itself, where they need no allocation and miss no cache.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace rephrased {

template <class T, std::size_t Inline>
class SmallVector {
public:
  SmallVector() = default;
  SmallVector(const SmallVector& other) { *this = other; }
  SmallVector(SmallVector&&) noexcept = default;
  SmallVector& operator=(SmallVector&&) noexcept = default;
  ~SmallVector() = default;

  SmallVector& operator=(const SmallVector& other) {
    if (this == &other) return *this;
    few_ = other.few_;
    count_ = other.count_;
    many_ = other.many_ ? std::make_unique<std::vector<T>>(*other.many_) : nullptr;
    return *this;
  }

  std::size_t size() const { return many_ ? many_->size() : count_; }
  bool empty() const { return size() == 0; }
  T* begin() { return many_ ? many_->data() : few_.data(); }
  const T* begin() const { return many_ ? many_->data() : few_.data(); }
  T* end() { return begin() + size(); }
  const T* end() const { return begin() + size(); }
  T& operator[](std::size_t i) { return begin()[i]; }
  const T& operator[](std::size_t i) const { return begin()[i]; }
  const T& back() const { return begin()[size() - 1]; }

  void push_back(const T& item) {
    if (!many_ && count_ == Inline) many_ = std::make_unique<std::vector<T>>(few_.begin(), few_.end());
    if (many_) return many_->push_back(item);
    few_[count_++] = item;
  }

  void erase(std::size_t i) {
    std::copy(begin() + i + 1, end(), begin() + i);
    if (many_) return many_->pop_back();
    --count_;
  }

  friend bool operator==(const SmallVector& a, const SmallVector& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  }

private:
  std::array<T, Inline> few_{};
  std::uint8_t count_ = 0;
  std::unique_ptr<std::vector<T>> many_;  // All of them, once they have outgrown that.
};

}  // namespace rephrased
