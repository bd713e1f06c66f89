#include "editor/panels/solver_panel.hpp"

#include "base/text.hpp"
#include "editor/panels/widgets.hpp"

namespace rephrased {

namespace {

std::vector<std::string> words_with(const Analysis& analysis, Verdict verdict, const Lexicon& lexicon) {
  std::vector<std::string> names;
  for (const auto& [word, without] : analysis.without) {
    if (without == verdict) names.push_back(lexicon[word].name);
  }
  return names;
}

void show_words(const Analysis& analysis, const Lexicon& lexicon) {
  for (const auto& [verdict, title] : {std::pair(Verdict::impossible, "Needs:"),
                                       {Verdict::solved, "Can do without:"},
                                       {Verdict::unknown, "Cannot tell:"}}) {
    std::string line;
    for (const std::string& name : words_with(analysis, verdict, lexicon)) line += ' ' + name;
    if (analysis.without_drawing == verdict && !analysis.without.empty()) line += " drawing";
    if (!line.empty()) paragraph(title + line);
  }
}

void write_down(TomlText& toml, const Analysis& analysis, const Lexicon& lexicon) {
  toml.set({}, "fewest", fmt::to_string(analysis.solution.moves.size()));
  toml.set({}, "needs", toml_texts(words_with(analysis, Verdict::impossible, lexicon)));
  toml.set({}, "solution", toml_lines(lines_of(analysis.solution.script)));
}

}  // namespace

void show_analysis(Draft& draft, const std::optional<Analysis>& analysis, bool is_thinking) {
  if (!analysis) return paragraph("Thinking...");
  const Lexicon& lexicon = draft.content().words.lexicon;
  const std::vector<std::string>& moves = analysis->solution.moves;
  switch (analysis->solution.verdict) {
    case Verdict::impossible: paragraph("It cannot be won.", gui_alarm); break;
    case Verdict::unknown:
      paragraph("The solver cannot tell. Try fewer bells, nouns or stones.", gui_amber);
      break;
    case Verdict::solved:
      paragraph(moves.empty() ? "It is won by walking alone."
                              : fmt::format("It is won in {}{}", moves.size(),
                                            moves.size() == 1 ? " move." : " moves."),
                moves.empty() ? gui_amber : gui_green);
  }
  for (std::size_t i = 0; i < moves.size(); ++i) paragraph(fmt::format("{}.  {}", i + 1, moves[i]));
  if (is_thinking) return paragraph("Trying it without each word...");
  show_words(*analysis, lexicon);
  paragraph(fmt::format("{}{} states", analysis->is_whole ? "" : "Too many for exact hints: over ",
                        analysis->states),
            analysis->is_whole ? std::nullopt : std::optional(gui_amber));
  if (analysis->solution.verdict != Verdict::solved) return;
  if (ImGui::Button("Write this into the level"))
    draft.change([&](TomlText& toml) { write_down(toml, *analysis, lexicon); });
  explain("Sets solution, fewest and needs, which check will then prove.");
}

}  // namespace rephrased
