// Hints are made from the journal and lore as their reader sees them, so none can speak of the unknown.
#include <algorithm>

#include "base/containers.hpp"
#include "games/magic/artifacts/state.hpp"
#include "games/magic/core/reach.hpp"
#include "games/magic/hands/tableau.hpp"
#include "games/magic/journal/view.hpp"
#include "games/magic/knowledge/limits.hpp"

namespace asterism {
namespace {

std::vector<Laying> reach_of(const StateReader& state, const Character& character, const HintsQuery& query) {
  if (query.source == Source::satchel)
    return layings_in_reach(state.standing<Belongings>(character.id).satchel, {});
  const Hand* hand = find_in(state.get<Tableau>().hands, character.id);
  const Cards held = hand != nullptr ? hand->cards : query.cards.value_or(Cards());
  return layings_in_reach(held, innate_arcana(character.sheet, state.get<MagicSettings>().extra_arcana));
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

}  // namespace

HintList answer(const Viewer& viewer, const DocumentStore& documents, const HintsQuery& query) {
  const CharacterId reader = reader_of(viewer, query.character);
  require(!query.cards || query.cards->size() <= all_corners.size(), Code::bad_request,
          "Ask about three cards at most.");
  const std::vector<Laying> reach = reach_of(viewer.state(), viewer.character(reader), query);
  const std::vector<ReadPage> lore = pages_open_to(reader, viewer.state().get<Knowledge>(), documents);
  Cards fulcra;
  for (const Laying& laying : reach) {
    if (!contains(fulcra, laying.asterism().fulcrum)) fulcra.push_back(laying.asterism().fulcrum);
  }

  HintList list;
  std::size_t near_misses = 0;
  for (const JournalEntry& entry : read_journal(viewer, reader, {.fulcra = fulcra}, lore, documents)) {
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
