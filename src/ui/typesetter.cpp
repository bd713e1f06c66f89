#include "ui/typesetter.hpp"

#include <SDL3/SDL_stdinc.h>
#include <stb_truetype.h>

#include <algorithm>
#include <map>

#include "base/enums.hpp"
#include "base/paged.hpp"

namespace rephrased {
namespace {

// In the order of Face; the last has the letters that the others lack.
constexpr std::array<const char*, 3> font_files{"AtkinsonHyperlegibleNext.ttf", "Cinzel.ttf", "NotoSans.ttf"};
constexpr int atlas_side = 1536;
constexpr float em_texels = 72;
constexpr int margin = 4;  // Keeps neighbours apart in the atlas's smaller copies.
constexpr float capital_middle = 0.34F;

}  // namespace

class Typesetter::Case {
  // Lengths are in ems.
  struct Letter {
    const stbtt_fontinfo* font = nullptr;
    int glyph = 0;
    float advance = 0;
    Vec2 low;
    Vec2 high;
    Vec2 atlas_low;
    Vec2 atlas_high;
  };

public:
  // Calls `place(letter, x)` for each letter, and returns the whole width.
  template <class Place>
  float run(std::string_view text, const Type& type, Place place) {
    float x = 0;
    const Letter* last = nullptr;
    const char* next = text.data();
    for (std::size_t left = text.size(); left > 0;) {
      const char32_t code = SDL_StepUTF8(&next, &left);
      if (code == 0) break;
      const Letter& letter = find(type.face, code);
      if (last != nullptr) x += type.spacing;
      if (last != nullptr && last->font == letter.font) x += kerning(*last, letter);
      place(letter, x * type.size);
      x += letter.advance;
      last = &letter;
    }
    return x * type.size;
  }

  std::array<std::string, font_files.size()> files;
  std::array<stbtt_fontinfo, font_files.size()> fonts{};
  std::shared_ptr<Image> atlas = std::make_shared<Image>(
      Image{{atlas_side, atlas_side}, std::vector<std::uint8_t>(std::size_t{atlas_side} * atlas_side)});
  SharedImage published;  // The renderer may still have a copy of it, so it is never changed again.

private:
  // The font's own tables are slow to search.
  float kerning(const Letter& first, const Letter& second) {
    const auto [entry, is_new] = kernings_.try_emplace({&first, &second});
    if (is_new)
      entry->second = static_cast<float>(stbtt_GetGlyphKernAdvance(first.font, first.glyph, second.glyph)) *
                      stbtt_ScaleForMappingEmToPixels(first.font, 1);
    return entry->second;
  }

  const Letter& find(Face face, char32_t code) {
    const auto [entry, is_new] = letters_.try_emplace({face, code});
    Letter& letter = entry->second;
    if (!is_new) return letter;
    for (const stbtt_fontinfo* font : {&fonts[index_of(face)], &fonts.back()}) {
      if (letter.glyph == 0) letter = {font, stbtt_FindGlyphIndex(font, static_cast<int>(code))};
    }
    int advance = 0;
    stbtt_GetGlyphHMetrics(letter.font, letter.glyph, &advance, nullptr);
    letter.advance = static_cast<float>(advance) * stbtt_ScaleForMappingEmToPixels(letter.font, 1);
    cut(letter);
    return letter;
  }

  // Once the atlas is full, further letters are left blank.
  void cut(Letter& letter) {
    const float scale = stbtt_ScaleForMappingEmToPixels(letter.font, em_texels);
    glm::ivec2 low{};  // y runs down.
    glm::ivec2 high{};
    stbtt_GetGlyphBitmapBox(letter.font, letter.glyph, scale, scale, &low.x, &low.y, &high.x, &high.y);
    const glm::ivec2 inked = high - low;
    const glm::ivec2 size = inked + 2 * margin;
    if (next_.x + size.x > atlas_side) next_ = {0, shelf_end_};
    if (next_.x + size.x > atlas_side || next_.y + size.y > atlas_side) return;

    std::uint8_t& corner = unshare(atlas).values[(next_.y + margin) * atlas_side + next_.x + margin];
    stbtt_MakeGlyphBitmap(letter.font, &corner, inked.x, inked.y, atlas_side, scale, scale, letter.glyph);
    const auto point = [](int x, int y, float unit) {
      return Vec2{static_cast<float>(x) / unit, static_cast<float>(y) / unit};
    };
    letter.low = point(low.x - margin, -high.y - margin, em_texels);
    letter.high = point(high.x + margin, margin - low.y, em_texels);
    letter.atlas_low = point(next_.x, next_.y + size.y, atlas_side);
    letter.atlas_high = point(next_.x + size.x, next_.y, atlas_side);
    next_.x += size.x;
    shelf_end_ = std::max(shelf_end_, next_.y + size.y);
  }

  std::map<std::pair<Face, char32_t>, Letter> letters_;
  std::map<std::pair<const Letter*, const Letter*>, float> kernings_;
  glm::ivec2 next_{};
  int shelf_end_ = 0;
};

Typesetter::Typesetter() : case_(std::make_unique<Case>()) {}

Typesetter::~Typesetter() = default;

std::unique_ptr<Typesetter> Typesetter::load(const Path& folder, Faults& faults) {
  std::unique_ptr<Typesetter> typesetter(new Typesetter);
  for (std::size_t i = 0; i < font_files.size(); ++i) {
    std::optional<std::string> bytes = read_file(folder / font_files[i], faults);
    if (!bytes) return nullptr;
    const std::string& file = typesetter->case_->files[i] = std::move(*bytes);
    const auto* data = reinterpret_cast<const unsigned char*>(file.c_str());
    if (stbtt_GetFontOffsetForIndex(data, 0) != 0 ||
        stbtt_InitFont(&typesetter->case_->fonts[i], data, 0) == 0) {
      faults.push_back({to_text(folder / font_files[i]), 1, "this is not a TrueType font"});
      return nullptr;
    }
  }
  return typesetter;
}

void Typesetter::write(const Sketch& sketch, std::string_view text, Vec2 at, const Type& type) {
  if (type.colour.a == 0) return;
  case_->run(text, type, [&](const auto& letter, float x) {
    const Vec2 origin = at + Vec2{x, -capital_middle * type.size};
    sketch.letter(origin + letter.low * type.size, origin + letter.high * type.size, letter.atlas_low,
                  letter.atlas_high, type.colour);
  });
}

float Typesetter::width(std::string_view text, const Type& type) {
  return case_->run(text, type, [](const auto&, float) {});
}

SharedImage Typesetter::atlas() const {
  return case_->published = case_->atlas;
}

}  // namespace rephrased
