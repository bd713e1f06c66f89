// Keeps the meshes of the regions round Sol, and makes those that he is coming to in the background.
#pragma once

#include <list>
#include <mutex>

#include "jobs/executor.hpp"
#include "scene/ground/level_meshes.hpp"

namespace rephrased {

class MeshStore {
public:
  explicit MeshStore(RunOn where) : executor_(where) {}
  MeshStore(const MeshStore&) = delete;
  MeshStore& operator=(const MeshStore&) = delete;
  ~MeshStore() { executor_.drop_waiting(); }

  bool is_background() const { return executor_.is_background(); }
  // Null until they are made, which this sets going.
  std::shared_ptr<const LevelMeshes> ask_for(const SharedLevel& region);
  // It waits if it must.
  std::shared_ptr<const LevelMeshes> get(const SharedLevel& level);

private:
  struct Entry {
    SharedLevel level;
    std::shared_ptr<const LevelMeshes> meshes;
  };

  std::mutex mutex_;
  std::list<std::shared_ptr<Entry>> entries_;  // The latest wanted first.
  Executor executor_;                          // Last, so that its work ends before the rest does.
};

}  // namespace rephrased
