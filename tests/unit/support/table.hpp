// A campaign in memory, played through the same doors as the server's.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "campaign/campaign.hpp"
#include "campaign/view_news.hpp"
#include "support/memory_records.hpp"
#include "support/refused.hpp"
#include "support/seeded_chance.hpp"
#include "table/core/viewer.hpp"

namespace asterism {

/// Making a spell list takes a while, so every test's campaign is founded by the same entry.
inline const LogEntry& founding() {
  static const LogEntry entry = [] {
    SeededChance chance(78);
    return found_campaign("The Sunken Choir", "Dana", {}, {0, chance});
  }();
  return entry;
}

struct TestTable {
  TestTable() { commit(founding()); }

  const LogEntry& commit(const LogEntry& entry) {
    apply(state, entry);
    check_state(state);
    records.add(entry);
    return records.log.back();
  }

  /// The entry lasts until the next command.
  const LogEntry& run(const SeatId& seat, const Command& command) {
    return commit(decide(state, seat, command, {now += 1000, chance}));
  }

  /// "accepted", or the refusal's code and sentence.
  std::string answer(const SeatId& seat, const Command& command) {
    return answer_to([&] { run(seat, command); });
  }

  SeatId join(const std::string& name, Role role = Role::player) {
    return commit(admit_seat(state, name, role, {now, chance})).seat;
  }

  CharacterId create(const SeatId& seat, const CreateCharacter& command) {
    run(seat, command);
    return state.roster.characters.back().id;
  }

  template <class Member, class Group, class Value>
  void set(Member Group::*setting, Value value) {
    run(dm, UpdateSettings{Patch<Settings>().set(setting, std::move(value))});
  }

  const Cards& hand(const CharacterId& character) const {
    return state.play.tableau.hands.at(character).cards;
  }
  const SpellDeck& deck() const { return state.play.tableau.decks.at(central_deck()); }

  /// Has the DM move cards until the hand, which uses the central deck, is exactly this.
  void stack_hand(const CharacterId& character, const Cards& cards) {
    const std::string place = text("hand:", character.value);
    while (!hand(character).empty()) run(dm, MoveCard{hand(character).back(), place, "pile:table"});
    for (const Card card : cards) {
      std::string from = deck().pile.holds(card) ? "pile:table" : "discard:table";
      for (const auto& [other, held] : state.play.tableau.hands) {
        if (other != character && !deck().pile.holds(card) && contains(held.cards, card))
          from = text("hand:", other.value);
      }
      run(dm, MoveCard{card, from, place});
    }
  }

  Viewer viewer(const SeatId& seat) const { return {state, state.roster.seat(seat)}; }

  /// The sentences that a seat heard of the last command.
  std::vector<std::string> heard(const SeatId& seat) const {
    std::vector<std::string> sentences;
    for (const GameEvent& event : news_for(viewer(seat), records.log.back())) sentences.push_back(event.text);
    return sentences;
  }

  /// The news of one type that a seat heard of the last command.
  template <class Kind>
  std::optional<Kind> news(const SeatId& seat) const {
    for (const GameEvent& event : news_for(viewer(seat), records.log.back())) {
      if (const Kind* found = get_if<Kind>(&event.news.value)) return *found;
    }
    return std::nullopt;
  }

  State state;
  MemoryRecords records;
  SeededChance chance;
  Time now = 1'800'000'000'000;
  SeatId dm = founding().seat;
};

}  // namespace asterism
