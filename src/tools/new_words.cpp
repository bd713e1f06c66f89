#include "tools/new_words.hpp"

#include "content/document.hpp"
#include "glyph/coinage.hpp"

namespace rephrased {
namespace {

using Files = std::vector<std::pair<Path, std::string>>;

constexpr std::string_view noun_keys = R"(
[thing]
traits = ["solid", "block", "heavy"]
model = "rock"
)";

constexpr std::string_view verb_script =
    R"(-- The sentence's wave reaches a thing. Return nothing if it changed, or else a shrug such as "unfit".
function applied(thing)
  return thing:mark("lit")
end

-- The sentence ends. Marks, powers, growth and age are taken back without this.
-- function removed(thing) end

-- Each beat while the sentence stands and the thing is awake.
-- function beat(thing) end

-- A thing that touches this one has broadcast a signal.
-- function heard(thing, signal) end
)";

// A list may come from a spreadsheet, which puts commas, semicolons or tabs between cells and quotes round
// some.
constexpr std::string_view separators = " \t,;";

std::string_view unseparated(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  return text.substr(0, text.find_last_not_of(separators) + 1);
}

std::string unquoted(std::string_view cell) {
  if (cell.size() < 2 || !cell.starts_with('"') || !cell.ends_with('"')) return std::string(cell);
  std::string text;
  for (std::size_t i = 1; i + 1 < cell.size(); i += cell.substr(i, 2) == "\"\"" ? 2 : 1) text += cell[i];
  return text;
}

std::string take_cell(std::string_view& line) {
  const std::string_view cell = line.substr(0, line.find_first_of(separators));
  line = unseparated(line.substr(cell.size()));
  return unquoted(cell);
}

class Mint {
public:
  Mint(const Content& content, Path mod) : words_(content.words), mod_(std::move(mod)) {}

  Files files;

  // Returns what is wrong with the line, or nothing.
  std::string strike(std::string_view line) {
    const std::string name = to_upper(take_cell(line));
    const std::string class_name = take_cell(line);
    const std::optional<std::size_t> word_class = find_name(class_name, word_class_names);
    if (name == "WORD" && to_lower(class_name) == "class") return "";
    if (name.empty() || name.size() > 24 ||
        name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_") != std::string::npos)
      return concat(quote(name), " is no word: a word is up to 24 of the letters A to Z");
    if (words_.lexicon.find(name)) return concat("there is a word ", name, " already");
    if (!word_class) return concat(name, " must be followed by noun or verb, and then its definition");
    if (line.empty()) return concat(name, " has no definition");
    const std::string definition = toml_text(unquoted(line));
    Faults unreadable;
    if (!read_document("d = " + definition, "", unreadable, [](const Value& root) { root["d"]; }))
      return "the list must be saved as UTF-8";
    return add_files({name, static_cast<WordClass>(*word_class)}, definition);
  }

private:
  std::string add_files(const Word& word, const std::string& definition) {
    const WordId id = words_.lexicon.add(word);
    const std::string stem = to_lower(word.name);
    std::string record =
        concat("word = ", quote(word.name), "\nclass = ", quote(word_class_names[index_of(word.word_class)]),
               "\ndefinition = ", definition, "\n");
    for (Patterns* patterns : {&words_.floor, &words_.tablet}) {
      const Strokes strokes = coin_pattern(words_.lexicon, *patterns, word.word_class, word.name);
      std::vector<std::string> names;
      for (const StrokeId stroke : ids_of(strokes))
        names.emplace_back(stroke_names(patterns->board())[stroke]);
      if (patterns->add(words_.lexicon, id, names)) return concat("no free glyph was found for ", word.name);
      record += pattern_payload(patterns->board(), strokes);
    }

    const std::size_t first = files.size();
    const bool is_verb = word.word_class == WordClass::verb;
    files.emplace_back(mod_ / "words" / (stem + ".toml"),
                       is_verb ? concat(record, "kind = \"holding\"\nbehaviours = [", quote(stem), "]\n")
                               : concat(record, noun_keys));
    if (is_verb) files.emplace_back(mod_ / "verbs" / (stem + ".lua"), verb_script);
    for (const auto& [path, text] : std::span(files).subspan(first)) {
      std::error_code error;
      if (std::filesystem::exists(path, error)) return concat(to_text(path), " is there already");
    }
    return "";
  }

  Words words_;
  Path mod_;
};

}  // namespace

std::vector<Path> make_words(const Content& content, const Path& list, const Path& mod, Faults& faults) {
  const std::size_t errors_before = count_errors(faults);
  const std::optional<std::string> text = read_file(list, faults);
  if (!text) return {};

  Mint mint(content, mod);
  int number = 0;
  std::size_t count = 0;
  for (const std::string_view line : split(without_byte_order_mark(*text), '\n')) {
    ++number;
    if (unseparated(line).empty() || line.starts_with('#')) continue;
    const bool is_too_many = ++count > most_new_words;
    const std::string cause = is_too_many ? concat("the list is over the limit of ", most_new_words, " words")
                                          : mint.strike(unseparated(line));
    if (!cause.empty()) faults.push_back({to_text(list), number, cause});
    if (is_too_many) break;
  }
  if (count == 0) faults.push_back({to_text(list), 1, "the list has no words"});

  std::vector<Path> written;
  for (const auto& [path, file] : mint.files) {
    if (count_errors(faults) > errors_before) break;
    if (const std::optional<Fault> fault = write_file(path, file)) {
      faults.push_back(*fault);
    } else {
      written.push_back(path);
    }
  }
  return written;
}

}  // namespace rephrased
