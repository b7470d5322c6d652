#include <doctest/doctest.h>

#include <map>
#include <set>

#include "archive/stored.hpp"
#include "protocol/view_stream.hpp"
#include "simulation/disclosures.hpp"
#include "simulation/each.hpp"
#include "simulation/moves.hpp"

namespace asterism {
namespace {

/// Counted apart from the product's own check, and with laid and lent cards read from the casts and loans.
bool every_card_is_in_one_place(const Play& play) {
  for (const auto& [id, deck] : play.tableau.decks) {
    std::array<int, deck_size> counts{};
    const auto count = [&](const Cards& cards) {
      for (const Card card : cards) ++counts[card.index()];
    };
    count(deck.pile.cards());
    count(deck.discard.cards());
    for (const auto& [character, hand] : play.tableau.hands) {
      if (hand.deck != id) continue;
      count(hand.cards);
      for (const Cast& cast : play.casts) {
        for (const Corner corner : all_corners) {
          const CharacterId& owner = corner == cast.lent ? cast.lender.value() : cast.character;
          if (cast.source == Source::hand && owner == character) count({cast.laying.card_in(corner)});
        }
      }
      for (const Loan& loan : play.loans) {
        if (loan.lent && loan.lent->by == character) count({loan.lent->card});
      }
    }
    const int copies = id == central_deck() && play.tableau.layout == SpellDecks::two ? 2 : 1;
    if (std::count(counts.begin(), counts.end(), copies) != deck_size) return false;
  }
  return true;
}

/// All the artifacts, on the stalls too, and all the gold in purses.
std::pair<Pile, long> wealth_of(const Play& play) {
  std::pair<Pile, long> wealth{play.market ? play.market->stock : Pile(), 0};
  for (const auto& [character, standing] : play.standings) {
    for (const Card card : standing.satchel) wealth.first.add(card);
    wealth.second += standing.gold;
  }
  return wealth;
}

struct Tally {
  int accepted = 0;
  int refused = 0;
  std::set<Role> accepted_from;
};

class Simulation {
 public:
  Simulation(std::uint64_t seed, std::map<std::string_view, Tally>& tallies)
      : table_(random_table(seed)), luck_(~seed), tallies_(tallies) {}

  void step() {
    between_moves(table_, luck_);
    const Move move = random_move(table_.state, luck_);
    const std::string_view type = type_of(move.command);
    INFO(std::string(type));
    std::optional<LogEntry> entry;
    try {
      entry = decide(table_.state, move.seat, move.command, {table_.now, table_.chance});
    } catch (const Refusal& refusal) {
      INFO(refusal.message);
      REQUIRE((refusal.code != Code::damaged && refusal.code != Code::internal && !refusal.message.empty()));
      ++tallies_[type].refused;
      return;
    }
    const Role role = table_.state.roster.seat(move.seat).role;
    REQUIRE_MESSAGE((role == Role::dm || disclosure_of(type).sender.allows(move, table_.state)),
                    "It was accepted from a seat that its row in disclosures.cpp leaves out.");
    ++tallies_[type].accepted;
    tallies_[type].accepted_from.insert(role);
    commit(*entry, move.command);
  }

  void check_that_it_replays() const {
    State replayed;
    for (const LogEntry& entry : table_.records.log) apply(replayed, from_stored<LogEntry>(to_stored(entry)));
    const std::string snapshot = to_stored(table_.state);
    REQUIRE((to_stored(replayed) == snapshot));
    REQUIRE((to_stored(from_stored<State>(snapshot)) == snapshot));
  }

 private:
  SeatId any_seat() {
    const std::vector<Seat>& seats = table_.state.roster.seats;
    return seats[luck_.below(static_cast<std::uint32_t>(seats.size()))].id;
  }

  void commit(const LogEntry& entry, const Command& command) {
    State& state = table_.state;
    const auto wealth = wealth_of(state.play);
    const SeatId watcher = any_seat();
    ViewStream stream;
    stream.welcome(table_.viewer(watcher));

    const PartSet touched = apply(state, entry);
    table_.records.add(entry);
    REQUIRE(every_card_is_in_one_place(state.play));
    // The product's own check goes through all that undo keeps, so it need not run at every step.
    if (table_.records.log.size() % 10 == 0) check_state(state);
    if (holds_alternative<AcceptTrade>(command)) REQUIRE((wealth_of(state.play) == wealth));
    if (holds_alternative<BuyCard>(command) || holds_alternative<SellCard>(command)) {
      REQUIRE((wealth_of(state.play).first == wealth.first));
    }

    // An update leaves a view as a fresh one would be: looking at everything again finds nothing to send.
    if (find_by_id(state.roster.seats, watcher) == nullptr) return;
    SharedUpdate shared(entry, touched);
    ViewStream twin_stream = stream;
    const std::string_view alone = twin_stream.update(table_.viewer(watcher), shared, std::nullopt);
    // What others were told first makes no difference.
    SharedUpdate used(entry, touched);
    const std::string_view first = ViewStream().update(table_.viewer(any_seat()), used, std::nullopt);
    if (touched.meets(PartSet::all())) REQUIRE(first.find(R"("view":{")") != std::string_view::npos);
    REQUIRE(stream.update(table_.viewer(watcher), used, std::nullopt) == alone);
    const LogEntry nothing;
    SharedUpdate everything(nothing, PartSet::all());
    REQUIRE(stream.update(table_.viewer(watcher), everything, std::nullopt) == std::string());
  }

  TestTable table_;
  SeededChance luck_;
  std::map<std::string_view, Tally>& tallies_;
};

}  // namespace

TEST_CASE("100,000 random commands keep every card in one place, and their log replays to the same state") {
  std::map<std::string_view, Tally> tallies;
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    CAPTURE(seed);
    Simulation simulation(seed, tallies);
    for (int step = 0; step < 1000; ++step) simulation.step();
    simulation.check_that_it_replays();
  }
  for (const std::string_view type : types_in<Command>()) {
    INFO(std::string(type));
    CHECK(tallies[type].accepted >= 10);
    CHECK(tallies[type].refused >= 10);
    CHECK(tallies[type].accepted_from.contains(Role::dm));
    CHECK(tallies[type].accepted_from.contains(disclosure_of(type).sender.least_role));
  }
}

TEST_CASE("every command either is undone whole, or changes only seats and what was learned or said") {
  const auto restorable = [](const State& state) {
    State kept;
    kept.play = state.play;
    kept.roster.characters = state.roster.characters;
    kept.roster.settings = state.roster.settings;
    return to_stored(kept);
  };
  int undone = 0;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    TestTable table = random_table(seed);
    SeededChance luck(~seed);
    for (int step = 0; step < 500; ++step) {
      const Move move = random_move(table.state, luck);
      State before = table.state;
      if (table.answer(move.seat, move.command) != "accepted" || holds_alternative<Undo>(move.command))
        continue;

      State after = table.state;
      if (table.records.log.back().undoable) {
        // A step that goes on with an episode is undone with all of it.
        if (std::next(start_of_undo(after.history)) != after.history.cend())
          apply(before, decide(before, before.roster.dm().id, Undo{}, {0, luck}));
        apply(after, decide(after, after.roster.dm().id, Undo{}, {0, luck}));
        ++undone;
      }
      INFO(std::string(type_of(move.command)));
      check_state(after);
      // Characters pass on with a seat, which no undo brings back.
      if (holds_alternative<RemoveSeat>(move.command) || holds_alternative<HandOverTable>(move.command))
        after.roster.characters = before.roster.characters;
      REQUIRE((restorable(after) == restorable(before)));
    }
  }
  CHECK(undone > 1000);
}

}  // namespace asterism
