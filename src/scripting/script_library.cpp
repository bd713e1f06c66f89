#include "scripting/script_library.hpp"

#include "world/sentences/behaviour.hpp"

namespace rephrased {

ScriptLibrary::ScriptLibrary(std::vector<VerbScript> scripts, Faults& faults) : scripts_(std::move(scripts)) {
  spare_.push_back(compile(faults));
}

std::unique_ptr<Behaviours> ScriptLibrary::compile(Faults& faults) const {
  auto behaviours = std::make_unique<Behaviours>(native_behaviours());
  add_scripts(*behaviours, scripts_, faults);
  return behaviours;
}

std::shared_ptr<const Behaviours> ScriptLibrary::borrow() {
  const std::lock_guard lock(mutex_);
  Faults told_already;
  if (spare_.empty()) spare_.push_back(compile(told_already));
  Behaviours* lent = spare_.back().release();
  spare_.pop_back();
  return {lent, [library = shared_from_this()](Behaviours* returned) {
            const std::lock_guard returning(library->mutex_);
            library->spare_.emplace_back(returned);
          }};
}

}  // namespace rephrased
