// The behaviours that verbs name, native and in Lua. An interpreter serves one thread at a time, so each set
// of rules borrows one, and gives it back with its scripts compiled for the next.
#pragma once

#include <mutex>

#include "scripting/scripts.hpp"

namespace rephrased {

class ScriptLibrary : public std::enable_shared_from_this<ScriptLibrary> {
public:
  // A script that cannot be loaded gives a fault.
  ScriptLibrary(std::vector<VerbScript> scripts, Faults& faults);

  const std::vector<VerbScript>& scripts() const { return scripts_; }
  // From any thread.
  std::shared_ptr<const Behaviours> borrow();

private:
  std::unique_ptr<Behaviours> compile(Faults& faults) const;

  const std::vector<VerbScript> scripts_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Behaviours>> spare_;
};

}  // namespace rephrased
