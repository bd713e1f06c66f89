#include "solver/memo/speech_memo.hpp"

namespace rephrased {

void SpeechMemo::turn_to(std::uint64_t likeness, std::size_t commands) {
  // States that are alike are found near each other, so little is lost by forgetting.
  constexpr std::size_t most_bytes = 1 << 20;
  constexpr std::size_t bytes_of_page = 48;
  if (pages_.size() * bytes_of_page + entries_.size() * sizeof(Entry) + edges_.size() * sizeof(Edge) >
      most_bytes)
    *this = {};
  const auto [page, is_new] = pages_.try_emplace(likeness, entries_.size());
  page_ = page->second;
  if (is_new) entries_.resize(page_ + commands);
}

std::optional<std::span<const Edge>> SpeechMemo::find(std::size_t command) const {
  const Entry entry = entries_[page_ + command];
  if (entry.first == no_id) return std::nullopt;
  return std::span(edges_).subspan(entry.first, entry.count);
}

void SpeechMemo::keep(std::size_t command, std::span<const Edge> edges) {
  entries_[page_ + command] = {static_cast<Id>(edges_.size()), static_cast<Id>(edges.size())};
  edges_.insert(edges_.end(), edges.begin(), edges.end());
}

}  // namespace rephrased
