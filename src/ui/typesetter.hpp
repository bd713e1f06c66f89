// Sets text in the game's typefaces. Letters are added to one atlas as they are first needed.
#pragma once

#include <memory>
#include <string_view>

#include "base/file.hpp"
#include "frame/frame.hpp"

namespace rephrased {

enum class Face : std::uint8_t { text, display };

struct Type {
  Face face = Face::text;
  float size = 20;
  Colour colour;
  float spacing = 0;  // Added after each letter, as a part of the size.
};

class Typesetter {
public:
  // Null, with faults, if a typeface in the folder cannot be read.
  static std::unique_ptr<Typesetter> load(const Path& folder, Faults& faults);
  ~Typesetter();

  // Text is UTF-8. `at` is its left end, level with the middle of a capital.
  void write(const Sketch& sketch, std::string_view text, Vec2 at, const Type& type);
  float width(std::string_view text, const Type& type);

  // Holds every letter that has been written or measured so far.
  SharedImage atlas() const;

private:
  Typesetter();

  class Case;
  std::unique_ptr<Case> case_;
};

}  // namespace rephrased
