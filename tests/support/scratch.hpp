// A folder that lasts as long as one test, and the program run on files in it.
#pragma once

#include <string>
#include <vector>

#include "base/file.hpp"
#include "cli/request.hpp"

namespace rephrased {

Path project_folder();
std::string text_of(const Path& path);

class Scratch {
public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const Path& folder() const { return folder_; }
  std::string path(std::string_view name) const { return to_text(folder_ / to_path(name)); }
  // Returns the file's path.
  std::string write(std::string_view name, std::string_view text) const;

private:
  Path folder_;
};

struct Outcome {
  Exit status = Exit::done;
  std::string out;
  std::string errors;
};

Outcome run_with(std::vector<std::string> arguments, const std::string& input = "");

}  // namespace rephrased
