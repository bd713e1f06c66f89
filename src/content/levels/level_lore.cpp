// Reads inscriptions, people, secrets and asides.
#include <algorithm>

#include "base/text.hpp"
#include "content/levels/level_builder.hpp"

namespace rephrased {

namespace {

constexpr std::size_t longest_inscription = 6;

std::string read_tableau_name(const Value& value, const Content& content) {
  std::string name = to_lower(trim(value.text_or("")));
  if (value && !content.tableaux.contains(name))
    value.fault(fmt::format("there is no tableau {} in tableaux/", quote(name)));
  return name;
}

void read_words(const Entry& entry, const Lexicon& lexicon, Lore& lore) {
  lore.words = entry.words("words");
  if (lore.kind != Lore::Kind::inscription) {
    lore.sentence = parse_sentence(lexicon, lore.words);
    if (entry["words"] && !lore.sentence) entry["words"].fault("these words make no sentence");
  } else if (entry["words"] && (lore.words.empty() || lore.words.size() > longest_inscription)) {
    entry["words"].fault(fmt::format("an inscription has from 1 to {} words", longest_inscription));
  }
}

}  // namespace

void place_lore(const Entry& entry, LevelBuilder& builder) {
  using enum Lore::Kind;
  Lore lore{.kind = magic_enum::enum_cast<Lore::Kind>(entry.table().key()).value(),
            .id = to_lower(entry.text("id")),
            .turn = entry.number("turn"),
            .scale = entry.number("scale"),
            .text = entry.text("text")};
  lore.model = lore.kind == person ? read_tableau_name(entry["tableau"], builder.content)
                                   : entry.reference("model").value_or("");
  if (lore.kind != aside) lore.about = entry.text("about");
  if (lore.kind == secret) {
    lore.told_by = to_lower(entry.text("inscription"));
    lore.solution = read_script(entry["solution"]);
  }
  read_words(entry, builder.lexicon, lore);
  std::vector<Lore>& all = builder.file.lore;
  if (std::ranges::count(all, lore.id, &Lore::id) > 0)
    entry["id"].fault(fmt::format("{} is the id of something else here", quote(lore.id)));
  if (!lore.told_by.empty() && std::ranges::count(all, lore.told_by, &Lore::id) == 0)
    entry["inscription"].fault(fmt::format("there is no inscription {} here", quote(lore.told_by)));
  if (lore.kind == aside && entry["model"]) entry["at"].required();
  const std::optional<Cell> cell = builder.read_cell(entry["at"]);
  if (cell && lore.kind != aside) builder.file.terrain.edit(*cell).bare = true;
  lore.cell = cell.value_or(Cell{});
  all.push_back(std::move(lore));
}

}  // namespace rephrased
