#include "base/memory.hpp"

#ifdef _WIN32
#include <windows.h>
// It needs the one above.
#include <psapi.h>
#else
#include <malloc.h>
#endif

namespace rephrased {

std::size_t bytes_in_use() {
#ifdef _WIN32
  PROCESS_MEMORY_COUNTERS counters{};
  K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return counters.PagefileUsage;
#else
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#endif
}

}  // namespace rephrased
