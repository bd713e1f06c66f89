#include "tools/new_words.hpp"

#include "content/toml/document.hpp"
#include "glyph/free_pattern.hpp"
#include "tools/word_list.hpp"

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

class WordFiles {
public:
  WordFiles(const Content& content, Path mod) : words_(content.words), mod_(std::move(mod)) {}

  Files files;

  // Returns what is wrong with the line, or nothing.
  std::string add(const ListedWord& listed) {
    const std::string name = to_upper(trim(listed.word));
    const std::optional<std::size_t> word_class = find_name(listed.word_class, enum_names<WordClass>);
    if (name.empty() || name.size() > 24 ||
        name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_") != std::string::npos)
      return fmt::format("{} is no word: a word is up to 24 of the letters A to Z", quote(name));
    if (words_.lexicon.find(name)) return fmt::format("there is a word {} already", name);
    if (!word_class) return fmt::format("{} must be followed by noun or verb, and then its definition", name);
    if (listed.definition.empty()) return fmt::format("{} has no definition", name);
    const std::string definition = toml_text(listed.definition);
    Faults unreadable;
    if (!read_document("d = " + definition, "", unreadable, [](const Value& root) { root["d"]; }))
      return "the list must be saved as UTF-8";
    return add_files({name, static_cast<WordClass>(*word_class)}, definition);
  }

private:
  std::string add_files(const Word& word, const std::string& definition) {
    const WordId id = words_.lexicon.add(word);
    const std::string stem = to_lower(word.name);
    std::string record = fmt::format("word = {}\nclass = {}\ndefinition = {}\n", quote(word.name),
                                     quote(enum_name(word.word_class)), definition);
    for (Patterns* patterns : {&words_.floor, &words_.tablet}) {
      const Strokes strokes = find_free_pattern(words_.lexicon, *patterns, word.word_class, word.name);
      std::vector<std::string> names;
      for (const StrokeId stroke : ids_of(strokes))
        names.emplace_back(stroke_names(patterns->board())[stroke]);
      if (patterns->add(words_.lexicon, id, names))
        return fmt::format("no free glyph was found for {}", word.name);
      record += pattern_payload(patterns->board(), strokes);
    }

    const std::size_t first = files.size();
    const bool is_verb = word.word_class == WordClass::verb;
    files.emplace_back(mod_ / "words" / (stem + ".toml"),
                       is_verb ? fmt::format("{}kind = \"holding\"\nbehaviours = [{}]\n", record, quote(stem))
                               : fmt::format("{}{}", record, noun_keys));
    if (is_verb) files.emplace_back(mod_ / "verbs" / (stem + ".lua"), verb_script);
    for (const auto& [path, text] : std::span(files).subspan(first)) {
      std::error_code error;
      if (std::filesystem::exists(path, error)) return fmt::format("{} is there already", to_text(path));
    }
    return "";
  }

  Words words_;
  Path mod_;
};

}  // namespace

std::vector<Path> make_words(const Content& content, const Path& list, const Path& mod, Faults& faults) {
  const std::size_t errors_before = count_errors(faults);
  const std::optional<std::string> text = read_text_file(list, faults);
  if (!text) return {};

  WordFiles words(content, mod);
  const std::vector<ListedWord> listed = read_word_list(*text, to_text(list), faults);
  if (listed.size() > most_new_words) {
    faults.push_back({to_text(list), listed[most_new_words].line,
                      fmt::format("the list is over the limit of {} words", most_new_words)});
    return {};
  }
  for (const ListedWord& word : listed) {
    if (const std::string cause = words.add(word); !cause.empty())
      faults.push_back({to_text(list), word.line, cause});
  }
  if (listed.empty() && count_errors(faults) == errors_before)
    faults.push_back({to_text(list), 1, "the list has no words"});

  std::vector<Path> written;
  for (const auto& [path, file] : words.files) {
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
