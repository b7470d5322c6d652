#include "games/magic/journal/view.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include "base/refusal.hpp"
#include "base/unicode.hpp"
#include "cards/meanings.hpp"
#include "games/magic/knowledge/limits.hpp"

namespace asterism {
namespace {

std::vector<JournalEntry> entries_of(const Viewer& viewer, const DocumentStore& documents,
                                     const std::optional<CharacterId>& character, const JournalPart& part) {
  const CharacterId reader = reader_of(viewer, character);
  return read_journal(viewer, reader, part, pages_open_to(reader, viewer.state().get<Knowledge>(), documents),
                      documents);
}

std::string words_in(const JournalEntry& entry) {
  std::string words = text(entry.subject);
  for (const Sighting& sighting : entry.sightings) {
    words += text("\n", sighting.story);
    if (const auto& spell = sighting.spell)
      words += text("\n", spell->name, "\n", spell->school, "\n", spell->digest);
  }
  for (const Glimpse& glimpse : entry.glimpses) words += text("\n", glimpse.story);
  for (const KnownClue& clue : entry.clues) words += text("\n", clue.text);
  for (const JournalNote& note : entry.notes) words += text("\n", note.guess, "\n", note.note);
  return search_form(words);
}

bool mentions(const JournalEntry& entry, const std::string& search) {
  const std::string words = words_in(entry);
  std::istringstream wanted(search_form(search));
  for (std::string word; wanted >> word;) {
    if (words.find(word) == std::string::npos) return false;
  }
  return true;
}

/// A family's label is the first of these that it has.
enum class Label : std::uint8_t { seen, purpose, told, own_guess, guess, glimpse, note };

struct Labelled {
  Label kind = Label::note;
  std::string words = "A note";
};

Labelled label_of(const JournalEntry& entry) {
  if (!entry.sightings.empty()) {
    const auto& spell = entry.sightings.front().spell;
    return {Label::seen, spell ? spell->name : "A fizzle"};
  }
  if (!entry.clues.empty()) {
    const KnownClue& clue = entry.clues.front();
    return clue.purpose ? Labelled{Label::purpose, text(name_of(*clue.purpose))}
                        : Labelled{Label::told, clue.spell.value_or("")};
  }
  if (const auto own = entry.own_guess()) return {Label::own_guess, *own};
  if (const auto guess = entry.guess()) return {Label::guess, *guess};
  return entry.glimpses.empty() ? Labelled{} : Labelled{Label::glimpse, entry.glimpses.front().nickname()};
}

FamilyKnown summary_of(Family family, const std::vector<JournalEntry>& entries) {
  FamilyKnown known{.family = family};
  Labelled best;
  std::optional<std::string> theory;
  for (const JournalEntry& entry : entries) {
    if (const Labelled label = label_of(entry); label.kind < best.kind) best = label;
    if (!entry.subject.rank) theory = entry.own_guess();
    if (entry.subject.rank && entry.times > 0) known.ranks.push_back(*entry.subject.rank);
  }
  std::sort(known.ranks.begin(), known.ranks.end());
  const bool from_lore = best.kind == Label::purpose || best.kind == Label::told;
  known.source =
      best.kind == Label::seen ? KnownFrom::journal : (from_lore ? KnownFrom::lore : KnownFrom::guess);
  // A player's own name for a family says more than any one of its spells.
  known.label = theory && !from_lore ? *theory : best.words;
  return known;
}

}  // namespace

JournalPage answer(const Viewer& viewer, const DocumentStore& documents, const JournalQuery& query) {
  if (const auto& family = query.family)
    check_subject({family->focus, family->fulcrum, family->suit, std::nullopt});
  const std::string search = checked_passage(query.search.value_or(""), "A search", limits::name);
  require(query.skip.value_or(0) >= 0, Code::bad_request,
          "The number of entries to skip cannot be negative.");

  if (!query.family && search.empty()) {
    const CharacterId reader = reader_of(viewer, query.character);
    return read_journal_page(viewer, reader, static_cast<std::size_t>(query.skip.value_or(0)),
                             pages_open_to(reader, viewer.state().get<Knowledge>(), documents), documents);
  }
  std::vector<JournalEntry> entries =
      entries_of(viewer, documents, query.character, {.family = query.family});
  if (query.family) {
    std::sort(entries.begin(), entries.end(),
              [](const auto& one, const auto& other) { return one.subject < other.subject; });
  }
  JournalPage page;
  for (JournalEntry& entry : entries) {
    if (!search.empty() && !mentions(entry, search)) continue;
    if (page.total++ >= query.skip.value_or(0) && page.entries.size() < limits::journal_page) {
      page.entries.push_back(std::move(entry));
    }
  }
  return page;
}

FamiliesKnown answer(const Viewer& viewer, const DocumentStore& documents, const FamiliesQuery& query) {
  std::map<Family, std::vector<JournalEntry>> by_family;
  for (JournalEntry& entry : entries_of(viewer, documents, query.character, {})) {
    const Family family = entry.subject.family();
    by_family[family].push_back(std::move(entry));
  }
  FamiliesKnown known;
  for (const auto& [family, entries] : by_family) known.families.push_back(summary_of(family, entries));
  return known;
}

CardMeanings answer(const Viewer& /*viewer*/, const DocumentStore& /*documents*/,
                    const MeaningsQuery& /*query*/) {
  CardMeanings meanings;
  for (const Card card : all_cards()) {
    const Meaning meaning = meaning_of(card);
    meanings.cards.push_back({card, meaning.keywords, meaning.sentence});
  }
  return meanings;
}

}  // namespace asterism
