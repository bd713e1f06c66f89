// A vector whose copies share every page that neither of them has written to.
// Copying costs one pointer a page. A reference from `edit` is good until the vector is next copied.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace rephrased {

// The value behind `shared`, copied first if another owner could see a change to it.
template <class T>
T& unshare(std::shared_ptr<T>& shared) {
  if (shared.use_count() > 1) shared = std::make_shared<T>(*shared);
    // Another thread may only just have let go of it, and its reads must come before our writes.
#ifdef __SANITIZE_THREAD__
  std::shared_ptr<T>(shared).reset();  // The sanitizer cannot follow a fence.
#else
  std::atomic_thread_fence(std::memory_order_acquire);
#endif
  return *shared;
}

template <class T, std::size_t PageSize>
class Paged {
public:
  Paged() = default;
  Paged(std::size_t size, const T& value) : size_(size) {
    const auto page = std::make_shared<Page>();
    page->fill(value);
    pages_.assign((size + PageSize - 1) / PageSize, page);
  }

  std::size_t size() const { return size_; }
  const T& operator[](std::size_t i) const { return (*pages_[i / PageSize])[i % PageSize]; }
  T& edit(std::size_t i) { return unshare(pages_[i / PageSize])[i % PageSize]; }

  void push_back(T value) {
    if (size_ == pages_.size() * PageSize) pages_.push_back(std::make_shared<Page>());
    edit(size_++) = std::move(value);
  }

private:
  using Page = std::array<T, PageSize>;

  std::vector<std::shared_ptr<Page>> pages_;
  std::size_t size_ = 0;
};

}  // namespace rephrased
