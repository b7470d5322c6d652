// Two casters and an onlooker, for the tests of journals, lore and hints.
#pragma once

#include <doctest/doctest.h>

#include "games/magic/journal/view.hpp"
#include "support/table.hpp"

namespace asterism {

struct Discoverers : TestTable {
  static constexpr Asterism vines{Major::hermit, Major::strength, Card(5, Suit::wands)};

  template <class Asked>
  typename Asked::Answer ask(const SeatId& seat, const Asked& query) const {
    return asterism::answer(viewer(seat), records, query);
  }

  /// So that a journal holds only what the test puts there.
  void burn_all_lore() {
    while (!state.knowledge.lore.empty()) run(dm, RemoveLore{state.knowledge.lore.front().id});
  }

  /// Maggie lays the cards, and the DM reveals the list's spell or this one.
  CastId reveal(Asterism cards = vines, const std::optional<std::string>& spell = std::nullopt) {
    stack_hand(maggie, {cards.focus, cards.fulcrum, cards.cathexis});
    run(ann, BeginCast{maggie, "the goblin", cards.focus, cards.fulcrum, cards.cathexis});
    CastId cast = state.play.casts.back().id;
    run(dm, RevealCast{.cast = cast, .spell = spell});
    return cast;
  }

  void cast(Asterism cards = vines, const std::optional<std::string>& spell = std::nullopt) {
    run(ann, CompleteCast{reveal(cards, spell)});
  }

  std::vector<JournalEntry> journal(const CharacterId& character) const {
    return ask(state.roster.character(character).seat, JournalQuery{character}).entries;
  }

  /// Every sighting in a journal, as "spell: story".
  std::vector<std::string> sightings(const CharacterId& character) const {
    std::vector<std::string> lines;
    for (const JournalEntry& entry : journal(character)) {
      for (const Sighting& seen : entry.sightings)
        lines.push_back(text(seen.spell ? seen.spell->name : "fizzle", ": ", seen.story));
    }
    return lines;
  }

  SeatId ann = join("Ann");
  SeatId bob = join("Bob");
  SeatId watcher = join("The TV", Role::spectator);
  CharacterId maggie = create(ann, {.name = "Maggie", .class_ = "druid"});
  CharacterId pell = create(bob, {.name = "Pell", .class_ = "bard"});
};

}  // namespace asterism
