#include "scene/region/mesh_store.hpp"

#include <algorithm>

namespace rephrased {

std::shared_ptr<const LevelMeshes> MeshStore::ask_for(const SharedLevel& region) {
  constexpr std::size_t most_kept = 3;  // His own, and one on each side.
  auto found =
      std::ranges::find(entries_, region, [](const std::shared_ptr<Entry>& each) { return each->level; });
  if (found == entries_.end()) {
    found = entries_.insert(entries_.begin(), std::make_shared<Entry>(Entry{region}));
    // What is dropped is freed there too.
    std::shared_ptr<Entry> dropped;
    if (entries_.size() > most_kept) {
      dropped = std::move(entries_.back());
      entries_.pop_back();
    }
    executor_.post("", [this, entry = *found, dropped = std::move(dropped)]() mutable {
      dropped.reset();
      auto meshes = std::make_shared<const LevelMeshes>(*entry->level);
      const std::scoped_lock lock(mutex_);
      entry->meshes = std::move(meshes);
    });
  }
  entries_.splice(entries_.begin(), entries_, found);
  const std::scoped_lock lock(mutex_);
  return entries_.front()->meshes;
}

std::shared_ptr<const LevelMeshes> MeshStore::get(const SharedLevel& level) {
  if (!level->is_region) return std::make_shared<const LevelMeshes>(*level);
  if (std::shared_ptr<const LevelMeshes> ready = ask_for(level)) return ready;
  executor_.wait();
  return ask_for(level);
}

}  // namespace rephrased
