#include "spreadsheets/formats/block_lines.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "spreadsheets/books/book_rows.hpp"
#include "spreadsheets/books/levels.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {
namespace {

using LineKind = BlockLine::Kind;

/// Each title, and the labels for it as `title_key` gives them.
constexpr auto labels = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Name", "name|spell|spellname"},
    {"Level", "level|spelllevel"},
    {"School", "school"},
    {"Classes", "classes|class|spelllists|spelllist|availablefor"},
    {"Casting Time", "castingtime|casttime|time"},
    {"Range", "range|rangearea"},
    {"Duration", "duration"},
    {"Concentration", "concentration"},
    {"Ritual", "ritual"},
    {"Components", "components|component"},
    {"Materials", "materials|material"},
    {"Target", "target"},
    {"Attack/Save", "attacksave"},
    {"Damage/Effect", "damageeffect"},
    {"Source", "source"},
});

constexpr std::size_t longest_label = 24;
constexpr std::size_t longest_level_line = 160;

std::string_view title_for(std::string_view label) {
  if (label.size() > longest_label || label.find_first_of("(\"{") != std::string_view::npos) return {};
  const std::string key = title_key(label);
  const auto* found = find_where(labels, [&](const auto& row) { return is_one_of(key, row.second); });
  return found != nullptr ? found->first : "";
}

std::string_view without_lead(std::string_view line, std::string_view marks) {
  return line.substr(std::min(line.find_first_not_of(marks), line.size()));
}

/// Without Markdown's headings, quotes, bullets and emphasis. A bold label that lacks its colon gets one.
std::string without_marks(std::string_view line) {
  std::string plain = tidied(without_lead(line, "#>-+ \t"));
  const std::size_t bold_end = plain.starts_with("**") ? plain.find("**", 3) : std::string::npos;
  if (bold_end != std::string::npos && !title_for(plain.substr(0, bold_end)).empty())
    plain.insert(bold_end, ":");
  std::erase_if(plain, [](char letter) { return letter == '*' || letter == '_'; });
  if (plain.starts_with("•")) plain.erase(0, std::string_view("•").size());
  if (const std::size_t wide = plain.find("："); wide <= longest_label)
    plain.replace(wide, std::string_view("：").size(), ":");
  return std::string(trimmed(plain));
}

bool is_level_and_school(std::string_view line) {
  constexpr std::size_t most_words = 7;
  if (line.size() > longest_level_line || line.ends_with('.') || !level_in(line.substr(0, line.find('('))))
    return false;
  const std::vector<std::string> words = words_of(line.substr(0, line.find('(')));
  if (words.size() > most_words || contains(words, "spells") || contains(words, "cantrips")) return false;
  if (heading_level(line)) return school_in(line).has_value();
  // A school of the book's own: "3rd-level chronomancy", "Chronomancy cantrip".
  return (words.size() == 2 && words[1] == "cantrip") ||
         (words.size() > 2 && whole_number(words[0]) && words[words.size() - 2] == "level");
}

BlockLine classified(std::string_view source) {
  BlockLine line{.source = source, .value = without_marks(source)};
  const std::string_view plain = line.value;
  const std::string_view label =
      plain.substr(0, plain.starts_with("Spell Lists.") ? plain.find('.') : plain.find(':'));
  line.title = label.ends_with('.') ? "" : title_for(label);
  if (!line.title.empty()) {
    line.kind = LineKind::label;
    line.value = std::string(without_lead(plain.substr(label.size()), ":. "));
  } else if (is_level_and_school(plain)) {
    line.kind = LineKind::level_and_school;
  } else if (plain.size() <= longest_level_line && !plain.ends_with('.') && heading_level(plain)) {
    line.kind = LineKind::heading;
  }
  return line;
}

bool is_table_header(std::string_view line) {
  constexpr std::size_t longest_header = 2'000;
  std::string cells(line.substr(0, longest_header));
  std::replace_if(
      cells.begin(), cells.end(), [](char letter) { return contains(std::string_view(",;\t"), letter); },
      '|');
  const std::vector<std::string_view> titles = alternatives(cells);
  // "Spells" by itself may as well be the title over some blocks.
  return title_key(line) != "spells" && header_in(Row(titles.begin(), titles.end()));
}

/// A rule, or Homebrewery's breaks and frames.
bool is_layout(std::string_view line) {
  return line.find_first_not_of("-_*=:> \t") == std::string_view::npos || line.starts_with("\\page") ||
         line.starts_with("\\column") || line.starts_with("{{") || line == "}}";
}

}  // namespace

std::optional<std::vector<BlockLine>> block_lines(std::string_view source) {
  constexpr std::size_t most_lines = 300'000;
  std::vector<BlockLine> lines;
  bool has_facts = false;
  bool after_gap = false;
  while (!source.empty()) {
    const std::string_view text = trimmed(take_line(source));
    const bool opens_paragraph = std::exchange(after_gap, is_layout(text));
    if (after_gap) continue;
    if (lines.size() == most_lines || (!has_facts && is_table_header(text))) return std::nullopt;
    if (!lines.empty() && lines.back().kind == LineKind::label && lines.back().value.empty() &&
        classified(text).kind != LineKind::label) {
      lines.back().value = without_marks(text);
      lines.back().source = {lines.back().source.data(), text.data() + text.size()};
      continue;
    }
    lines.push_back(classified(text));
    lines.back().opens_paragraph = opens_paragraph;
    has_facts =
        has_facts || lines.back().kind == LineKind::level_and_school || lines.back().title == "Casting Time";
  }
  return lines;
}

}  // namespace asterism::spreadsheets
