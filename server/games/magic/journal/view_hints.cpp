// Hints are made from the journal and lore as their reader sees them, so none can speak of the unknown.
#include <algorithm>
#include <array>
#include <set>

#include "base/containers.hpp"
#include "games/magic/artifacts/state.hpp"
#include "games/magic/core/reach.hpp"
#include "games/magic/hands/tableau.hpp"
#include "games/magic/journal/view.hpp"
#include "games/magic/journal/view_leads.hpp"
#include "games/magic/knowledge/limits.hpp"

namespace asterism {
namespace {

/// What a character has to lay.
struct Means {
  Cards held;
  Cards innate;
};

Means means_of(const StateReader& state, const Character& character, const HintsQuery& query) {
  if (query.source == Source::satchel) return {state.standing<Belongings>(character.id).satchel};
  const Hand* hand = find_in(state.get<Tableau>().hands, character.id);
  return {hand != nullptr ? hand->cards : query.cards.value_or(Cards()),
          innate_arcana(character.sheet, state.get<MagicSettings>().extra_arcana)};
}

std::vector<Laying> reach_of(Means means, std::optional<Card> borrowed) {
  if (!borrowed) return layings_in_reach(means.held, means.innate);
  means.held.push_back(*borrowed);
  std::vector<Laying> reach = layings_in_reach(means.held, means.innate);
  std::erase_if(reach,
                [&](const Laying& laying) { return laying.asterism()[corner_of(*borrowed)] != *borrowed; });
  return reach;
}

Hint hint_from(const KnownClue& clue) {
  return {KnownFrom::lore, clue.focus, clue.fulcrum, clue.suit, clue.cathexis, clue.spell, clue.purpose};
}

/// The surest thing that an entry says. A bare note says nothing.
std::optional<Hint> hint_from(const JournalEntry& entry) {
  if (entry.sightings.empty() && !entry.clues.empty()) return hint_from(entry.clues.front());
  Hint hint{.focus = entry.subject.focus, .fulcrum = entry.subject.fulcrum};
  if (const auto asterism = entry.subject.asterism()) {
    hint.cathexis = asterism->cathexis;
  } else {
    hint.suit = entry.subject.suit;
  }
  if (!entry.sightings.empty()) {
    if (const auto& spell = entry.sightings.front().spell) hint.spell = spell->name;
    return hint;
  }
  hint.source = KnownFrom::guess;
  hint.guess = entry.guess();
  if (!entry.glimpses.empty()) {
    hint.glimpsed = true;
    hint.guess = hint.guess.value_or(entry.glimpses.front().nickname());
  }
  return hint.guess ? std::optional(hint) : std::nullopt;
}

/// The first laying that has every card that the hint names.
const Laying* laying_for(const Hint& hint, const std::vector<Laying>& reach) {
  return find_where(reach, [&](const Laying& laying) {
    const auto [focus, fulcrum, cathexis] = laying.asterism();
    return hint.focus.value_or(focus) == focus && hint.fulcrum.value_or(fulcrum) == fulcrum &&
           hint.cathexis.value_or(cathexis) == cathexis &&
           hint.suit.value_or(cathexis.suit()) == cathexis.suit();
  });
}

/// It shares the fulcrum, and the focus or the suit, with something that could be laid.
bool is_near(const Subject& subject, const std::vector<Laying>& reach) {
  return std::any_of(reach.begin(), reach.end(), [&](const Laying& laying) {
    const Family family = family_of(laying.asterism());
    return family.fulcrum == subject.fulcrum &&
           (family.focus == subject.focus || family.suit == subject.suit);
  });
}

/// The corner that the means cannot fill, if there is only one.
std::optional<Corner> only_lack(const Subject& subject, const Means& means) {
  const auto has = [&](Card card) { return contains(means.held, card) || contains(means.innate, card); };
  const auto is_its_minor = [&](Card card) {
    return card.is_minor() && card.suit() == subject.suit &&
           subject.rank.value_or(card.rank()) == card.rank();
  };
  const std::array filled{has(subject.focus), has(subject.fulcrum),
                          find_where(means.held, is_its_minor) != nullptr};
  if (means.held.size() < 2 || std::count(filled.begin(), filled.end(), false) != 1) return std::nullopt;
  return all_corners[std::find(filled.begin(), filled.end(), false) - filled.begin()];
}

/// By the index, so that only a few families are read however long the journal is. Those that lack a major
/// come first, since that is the card to ask for.
std::vector<Subject> seen_one_card_away(const Knowledge& knowledge, const CharacterId& reader,
                                        const Means& means) {
  AsterismSet seen;
  for (const CharacterId& keeper : {reader, the_party()}) {
    if (const JournalIndex* journal = find_in(knowledge.journals, keeper)) seen |= journal->seen;
  }
  std::vector<Subject> subjects;
  for (const Asterism asterism : seen.asterisms()) {
    if (only_lack(Subject::of(asterism), means)) subjects.push_back(Subject::of(asterism));
  }
  std::stable_partition(subjects.begin(), subjects.end(), [&](const Subject& subject) {
    return only_lack(subject, means) != Corner::cathexis;
  });
  subjects.resize(std::min(subjects.size(), limits::one_card_away));
  return subjects;
}

std::vector<OneCardAway> one_card_away(const Viewer& viewer, const DocumentStore& documents,
                                       const CharacterId& reader, const std::vector<ReadPage>& lore,
                                       const Means& means) {
  const auto& knowledge = viewer.state().get<Knowledge>();
  std::vector<OneCardAway> found;
  for (const Subject& subject : seen_one_card_away(knowledge, reader, means)) {
    for (const JournalEntry& entry :
         read_journal(viewer, reader, {.family = subject.family()}, {}, documents)) {
      const std::optional<Hint> hint = hint_from(entry);
      if (entry.subject == subject && hint && hint->spell)
        found.push_back({*hint, only_lack(subject, means).value()});
    }
  }
  std::set<Subject> told;
  for (const ReadPage& page : lore) {
    for (const KnownClue& clue : page.clues) {
      const std::optional<Subject> subject = clue.subject();
      if (!subject || (subject->rank && knowledge.has_seen(reader, subject->asterism().value()))) continue;
      const std::optional<Corner> lacks = only_lack(*subject, means);
      if (lacks && told.size() < limits::one_card_away && told.insert(*subject).second)
        found.push_back({hint_from(clue), *lacks});
    }
  }
  return found;
}

}  // namespace

HintList answer(const Viewer& viewer, const DocumentStore& documents, const HintsQuery& query) {
  const CharacterId reader = reader_of(viewer, query.character);
  require(!query.cards || query.cards->size() <= all_corners.size(), Code::bad_request,
          "Ask about three cards at most.");
  const Means means = means_of(viewer.state(), viewer.character(reader), query);
  const std::vector<Laying> reach = reach_of(means, query.with);
  const std::vector<ReadPage> lore = pages_open_to(reader, viewer.state().get<Knowledge>(), documents);
  Cards fulcra;
  for (const Laying& laying : reach) {
    if (!contains(fulcra, laying.asterism().fulcrum)) fulcra.push_back(laying.asterism().fulcrum);
  }

  const std::vector<JournalEntry> entries = read_journal(viewer, reader, {.fulcra = fulcra}, lore, documents);
  HintList list{.leads = leads_from(entries, reach)};
  if (!query.with) list.one_away = one_card_away(viewer, documents, reader, lore, means);
  std::size_t near_misses = 0;
  for (const JournalEntry& entry : entries) {
    std::optional<Hint> hint = hint_from(entry);
    if (!hint) continue;
    if (const Laying* laying = laying_for(*hint, reach)) hint->laying = *laying;
    if (hint->laying || (is_near(entry.subject, reach) && near_misses++ < limits::near_misses))
      list.hints.push_back(*hint);
  }
  for (const ReadPage& page : lore) {
    for (const KnownClue& clue : page.clues) {
      const bool torn = clue.spell && !clue.subject();
      if (torn && laying_for(hint_from(clue), reach) != nullptr) list.hints.push_back(hint_from(clue));
    }
  }
  return list;
}

}  // namespace asterism
