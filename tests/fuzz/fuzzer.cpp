// libFuzzer's way into the reader that REPHRASED_READER names. scripts/fuzz builds and runs it.
#include "base/text.hpp"
#include "support/readers.hpp"
#include "support/scratch.hpp"

namespace {

const rephrased::Reader& chosen_reader() {
  const char* const name = std::getenv("REPHRASED_READER");
  for (const rephrased::Reader& reader : rephrased::all_readers()) {
    if (name != nullptr && reader.name == name) return reader;
  }
  throw std::runtime_error("REPHRASED_READER names no reader");
}

}  // namespace

// The last argument is the corpus's folder.
// NOLINTNEXTLINE(readability-non-const-parameter): the signature is libFuzzer's.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  using namespace rephrased;
  const Path corpus = to_path((*argv)[*argc - 1]);
  int count = 0;
  for (const std::string& sample : chosen_reader().samples()) {
    if (std::filesystem::is_directory(corpus)) write_file(corpus / fmt::format("sample-{}", ++count), sample);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  chosen_reader().read({bytes, size});
  return 0;
}
