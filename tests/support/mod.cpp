#include "support/mod.hpp"

#include <stdexcept>

namespace rephrased {

Mod::Mod(std::string_view script) {
  folder_.write("words/quake.toml", R"(word = "QUAKE"
class = "verb"
definition = "To shake."
floor = ["spoke.N", "rim.N-NE", "rim.NE-E", "rim.E-SE", "rim.SE-S", "rim.S-SW", "rim.SW-W", "spoke.W"]
tablet = ["L01", "L05", "L09", "L13", "L14"]
kind = "holding"
object = "optional"
behaviours = ["quake"]
sound = "verb.rotate"
particles = "verb.rotate"
)");
  folder_.write("verbs/quake.lua", script);
  content_ = load_content(project_folder() / "content", faults_, {folder_.folder()});
}

TestGame Mod::game_with(std::string_view keys, std::string_view rows) const {
  if (!content_) throw std::runtime_error(complaint());
  return TestGame(level_of(rows, keys, *content_), Device::pad, *content_);
}

}  // namespace rephrased
