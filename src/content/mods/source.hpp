// Where content comes from, so that it can be loaded again when it changes.
#pragma once

#include "content/content.hpp"

namespace rephrased {

struct ContentSource {
  ContentLayers layers;
  Path dropped_in;  // Each folder in this one is a mod too, laid under those that are named. May be empty.
  std::string language = "en";

  // Null if anything has an error, except that a faulty mod that was dropped in is only left out.
  std::unique_ptr<Content> load(Faults& faults) const;
  // It changes when any file of the content does, or `also`.
  std::uint64_t stamp(const Path& also) const;
};

}  // namespace rephrased
