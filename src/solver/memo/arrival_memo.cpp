#include "solver/memo/arrival_memo.hpp"

namespace rephrased {

std::optional<std::span<const ArrivalMemo::Arrival>> ArrivalMemo::find(std::uint64_t key) const {
  const Id id = keys_.find_hash(key);
  if (id == no_id) return std::nullopt;
  return std::span(arrivals_).subspan(starts_[id], starts_[id + 1] - starts_[id]);
}

void ArrivalMemo::keep(std::uint64_t key, std::span<const Arrival> arrivals) {
  constexpr std::size_t most_bytes = 14 << 20;
  constexpr std::size_t bytes_of_key = 40;
  if (keys_.size() * bytes_of_key + arrivals_.size() * sizeof(Arrival) > most_bytes) *this = {};
  keys_.intern_hash(key);
  arrivals_.insert(arrivals_.end(), arrivals.begin(), arrivals.end());
  starts_.push_back(static_cast<Id>(arrivals_.size()));
}

}  // namespace rephrased
