#include "support/scratch.hpp"

#include <cstdlib>
#include <sstream>

#include "cli/commands.hpp"

namespace rephrased {

Path project_folder() {
  return to_path(REPHRASED_ROOT);
}

std::string text_of(const Path& path) {
  Faults faults;
  const std::optional<std::string> text = read_file(path, faults);
  if (!text) throw std::runtime_error(describe(faults.front()));
  return *text;
}

Scratch::Scratch() {
  std::string name = to_text(std::filesystem::temp_directory_path() / "rephrased-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("no folder for the test");
  folder_ = to_path(name);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view text) const {
  if (const auto fault = write_file(to_path(path(name)), text)) throw std::runtime_error(describe(*fault));
  return path(name);
}

Outcome run_with(std::vector<std::string> arguments, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream errors;
  const Exit status = run_program(std::move(arguments), project_folder() / "content", {in, out, errors});
  return {status, out.str(), errors.str()};
}

}  // namespace rephrased
