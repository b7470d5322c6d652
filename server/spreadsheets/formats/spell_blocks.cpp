#include "spreadsheets/formats/spell_blocks.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "spreadsheets/books/levels.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/formats/block_lines.hpp"
#include "spreadsheets/formats/records.hpp"

namespace asterism::spreadsheets {
namespace {

using Lines = std::span<const BlockLine>;

/// The lines of facts that follow a name.
struct Facts {
  std::map<std::string_view, std::string> by_title;
  std::size_t lines = 0;
  bool has_level_line = false;

  /// One "Range:" may as well be a line of some description.
  bool make_a_spell() const {
    const auto usual = by_title.count("Level") + by_title.count("School") + by_title.count("Casting Time") +
                       by_title.count("Range") + by_title.count("Duration");
    return has_level_line || usual > 1;
  }
};

std::string_view title_of(const BlockLine& line) {
  return line.kind == BlockLine::Kind::label || line.kind == BlockLine::Kind::text ? line.title : "Level";
}

/// How many lines of text carry on the fact before them, as where a page was too narrow for it.
std::size_t wrapped_lines(Lines lines, const Facts& facts) {
  constexpr std::size_t most_wrapped = 4;
  for (std::size_t count = 0; count < std::min(lines.size(), most_wrapped + 1); ++count) {
    const BlockLine& line = lines[count];
    if (line.opens_paragraph) break;
    if (line.kind == BlockLine::Kind::text) continue;
    const bool is_due =
        is_one_of(line.title, "Range|Components|Duration") && !facts.by_title.contains(line.title);
    return is_due ? count : 0;
  }
  return 0;
}

Facts facts_opening(Lines lines) {
  Facts facts;
  std::string* latest = nullptr;
  while (facts.lines < lines.size()) {
    const BlockLine& line = lines[facts.lines];
    if (line.kind == BlockLine::Kind::text) {
      const std::size_t wrapped = latest != nullptr ? wrapped_lines(lines.subspan(facts.lines), facts) : 0;
      if (wrapped == 0) break;
      for (const BlockLine& more : lines.subspan(facts.lines, wrapped))
        latest->append(" ").append(more.value);
      facts.lines += wrapped;
      continue;
    }
    if (line.title == "Name" || facts.by_title.contains(title_of(line))) break;
    latest = &(facts.by_title[title_of(line)] = line.value);
    facts.has_level_line = facts.has_level_line || line.kind == BlockLine::Kind::level_and_school;
    ++facts.lines;
  }
  return facts;
}

bool says(const std::string* fact, std::string_view word) {
  return fact != nullptr && contains(words_of(*fact), word);
}

/// A block that gives its duration or its level line would have said so, were it concentration or a ritual.
void add_what_is_implied(Facts& facts) {
  auto& fields = facts.by_title;
  if (const std::string* duration = find_in(fields, "Duration"))
    fields.emplace("Concentration", says(duration, "concentration") ? "yes" : "no");
  if (!facts.has_level_line) return;
  std::string& level = fields.at("Level");
  fields.emplace("Ritual",
                 says(&level, "ritual") || says(find_in(fields, "Casting Time"), "ritual") ? "yes" : "no");
  const std::size_t bracket = std::min(level.find('('), level.size());
  std::string classes;
  std::vector<std::string> words = words_of(level.substr(bracket));
  for (const std::string& word : words) {
    if (is_class_name(word)) classes += text(classes.empty() ? "" : ", ", word);
  }
  if (!classes.empty()) fields.emplace("Classes", classes);
  level.resize(bracket);
  words = words_of(level);
  if (!school_in(level)) fields.emplace("School", words.back() == "cantrip" ? words.front() : words.back());
}

class BlockReader {
 public:
  void read(Lines lines) {
    while (!lines.empty()) {
      const BlockLine& line = lines.front();
      lines = lines.subspan(1);
      const bool may_be_name =
          line.title == "Name" || (line.kind == BlockLine::Kind::text && !line.value.empty());
      Facts facts = may_be_name ? facts_opening(lines) : Facts();
      if (facts.make_a_spell() || (line.title == "Name" && facts.lines > 0)) {
        lines = lines.subspan(facts.lines);
        begin_spell(line.value, std::move(facts));
      } else {
        take_other(line);
      }
    }
    end_spell();
  }

  std::optional<Workbook> finish() && {
    if (records_.empty()) return std::nullopt;
    std::vector<std::string> notes;
    if (!preamble_.empty())
      notes.push_back(text("The text before the first spell was left out, from ", in_quotes(preamble_), "."));
    return std::move(records_).finish("Spell blocks, shown here with a row for each", std::move(notes));
  }

 private:
  void begin_spell(const std::string& name, Facts facts) {
    end_spell();
    add_what_is_implied(facts);
    if (!heading_.empty()) facts.by_title.emplace("Level", heading_);
    records_.begin_spell();
    records_.add("Name", name);
    for (const auto& [title, value] : facts.by_title) records_.add(title, value);
  }

  void end_spell() {
    if (!records_.empty()) records_.add("Description", std::exchange(description_, {}));
  }

  void take_other(const BlockLine& line) {
    if (line.kind == BlockLine::Kind::heading) {
      heading_ = text(heading_level(line.value).value_or(0));
    } else if (records_.empty()) {
      if (preamble_.empty()) preamble_ = line.source;
    } else if (line.title == "Classes" && !records_.has("Classes")) {
      records_.add("Classes", line.value);
    } else {
      std::string_view words = line.source;
      if (description_.empty() && lower_case(words).starts_with("description:"))
        words = words.substr(words.find(':') + 1);
      description_.append(line.opens_paragraph ? "\n\n" : "\n").append(trimmed(words));
    }
  }

  SpellRecords records_;
  std::string description_;
  std::string heading_;
  std::string_view preamble_;
};

}  // namespace

std::optional<Workbook> read_spell_blocks(std::string_view source) {
  const std::optional<std::vector<BlockLine>> lines = block_lines(source);
  if (!lines) return std::nullopt;
  BlockReader reader;
  reader.read(*lines);
  return std::move(reader).finish();
}

}  // namespace asterism::spreadsheets
