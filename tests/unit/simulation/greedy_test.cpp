// One player sends whatever they like while everyone else sits still. All that they gain must be paid for.
#include <doctest/doctest.h>

#include <functional>
#include <map>
#include <set>
#include <string>

#include "simulation/each.hpp"
#include "simulation/moves.hpp"

namespace asterism {
namespace {

/// What a seat has, counted from the state alone.
struct Fortune {
  Pile cards;       ///< in hand, or laid from it
  long wealth = 0;  ///< gold, and artifacts at the market's prices
  std::map<CharacterId, int> dice_spent;
  int dice_left = 0;  ///< to those who could buy a refill with them
  int free_refills = 0;
  std::int64_t gathered_in = 0;  ///< the latest round
  std::set<Asterism> spells;
  std::set<LoreId> pages;
  bool is_bound = false;  ///< to a spell that has been named, which costs at least its cathexis
};

long worth_of(const Cards& artifacts, const Play& play) {
  long worth = 0;
  for (const Card card : artifacts) worth += play.market ? play.market->price_of(card) : 1;
  return worth;
}

/// A retired character's knowledge still counts, since its player remembers it.
void count_knowledge(Fortune& fortune, const Knowledge& knowledge, const CharacterId& reader) {
  if (const JournalIndex* journal = find_in(knowledge.journals, reader)) {
    for (const Asterism seen : journal->seen.asterisms()) fortune.spells.insert(seen);
  }
  for (const LoreIndex& page : knowledge.lore) {
    if (page.holders.contains(reader)) fortune.pages.insert(page.id);
  }
}

Fortune fortune_of(const State& state, const SeatId& seat) {
  const Play& play = state.play;
  Fortune fortune;
  count_knowledge(fortune, state.knowledge, the_party());
  for (const Character& character : state.roster.characters) {
    if (character.seat != seat) continue;
    count_knowledge(fortune, state.knowledge, character.id);
    const Standing* standing = find_in(play.standings, character.id);
    if (standing == nullptr) continue;
    if (const Hand* hand = find_in(play.tableau.hands, character.id))
      each<Card>(*hand, [&](Card card) { fortune.cards.add(card); });
    fortune.wealth += standing->gold + worth_of(standing->satchel, play);
    const Cast* cast = pending_cast_of(play.casts, character.id);
    if (cast != nullptr && cast->source == Source::satchel)
      fortune.wealth += worth_of(cast->laying.cards(), play);
    if (cast != nullptr && cast->spell) fortune.is_bound = true;
    fortune.dice_spent[character.id] = standing->hit_dice_spent;
    if (hand_max(character.sheet) > 0 && !standing->awaits_deal)
      fortune.dice_left += hit_dice_left(character.sheet, *standing);
    fortune.gathered_in = std::max(fortune.gathered_in, standing->gathered_in);
    fortune.free_refills += standing->free_refill ? 1 : 0;
  }
  return fortune;
}

bool holds_a_new_card(Pile before, const Pile& after) {
  return std::any_of(after.cards().begin(), after.cards().end(),
                     [&](Card card) { return !before.take(card); });
}

class Greed {
 public:
  explicit Greed(std::uint64_t seed) : table_(random_table(seed)), luck_(~seed) {
    player_ = table_.state.roster.characters.front().seat;
    const CharacterId own = table_.state.roster.characters.front().id;
    table_.set(&Settings::reveal, Reveal::auto_);
    table_.run(table_.dm, GiveLoot{own, Cards{Major::fool, Major::sun, Card(2, Suit::cups)}});
    table_.run(table_.dm, OpenMarket{12});
    // The table is left in a fight, after a long rest, or in the middle of either kind.
    if (seed % 4 != 0) table_.run(table_.dm, BeginRest{seed % 4 == 1 ? RestKind::short_ : RestKind::long_});
    if (seed % 4 == 2) table_.run(table_.dm, EndRest{});
    if (seed % 4 != 0) return;
    table_.set(&Settings::gathering, Switch::on);
    table_.run(table_.dm, BeginFight{});
    table_.run(table_.dm, DiscardCards{own, table_.hand(own)});
  }

  void step(std::set<std::string_view>& accepted) {
    const Command command = random_move(table_.state, luck_).command;
    // Retiring ends most else that there is to try, so it comes late.
    if (++steps_ < patience && holds_alternative<RetireCharacter>(command)) return;
    const Fortune before = fortune_of(table_.state, player_);
    if (table_.answer(player_, command) != "accepted") return;
    accepted.insert(type_of(command));
    INFO(std::string(type_of(command)));
    REQUIRE(unpaid_gain(before, fortune_of(table_.state, player_)) == "none");
  }

  /// What would be found if a player could send this command of the DM's.
  std::string gain_by(const std::function<Command(const CharacterId&)>& cheat) {
    const Fortune before = fortune_of(table_.state, player_);
    table_.run(table_.dm, cheat(table_.state.roster.characters.front().id));
    return unpaid_gain(before, fortune_of(table_.state, player_));
  }

  static constexpr int patience = 1500;

 private:
  std::string unpaid_gain(const Fortune& before, const Fortune& after) const {
    bool paid_for_a_refill =
        after.free_refills < before.free_refills || after.gathered_in > before.gathered_in;
    for (const auto& [character, spent] : after.dice_spent) {
      const int* spent_before = find_in(before.dice_spent, character);
      if (spent_before == nullptr) continue;
      if (spent < *spent_before) return "a die";
      paid_for_a_refill = paid_for_a_refill || spent > *spent_before;
    }
    if (!paid_for_a_refill && holds_a_new_card(before.cards, after.cards)) return "a card";
    if (after.free_refills > before.free_refills) return "a refill";
    if (table_.state.play.rest && after.dice_left > before.dice_left) return "a die";
    if (after.wealth > before.wealth) return "wealth";
    if (after.pages != before.pages) return "lore";
    const bool burned = after.cards.size() < before.cards.size() || after.wealth < before.wealth;
    const bool paid_for_a_spell = burned || (after.is_bound && !before.is_bound);
    if (after.spells.size() > before.spells.size() + (paid_for_a_spell ? 1 : 0)) return "a spell";
    return before.is_bound && !after.is_bound && !burned ? "a spell" : "none";
  }

  TestTable table_;
  SeededChance luck_;
  SeatId player_;
  int steps_ = 0;
};

}  // namespace

TEST_CASE("a greedy player gains no card, die, gold or knowledge without paying its price") {
  std::set<std::string_view> accepted;
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    Greed greed(seed);
    for (int step = 0; step < 2 * Greed::patience; ++step) greed.step(accepted);
  }
  for (const std::string_view type :
       {CreateCharacter::type, UpdateCharacter::type, RetireCharacter::type, Refill::type, BeginCast::type,
        CancelCast::type, GatherHand::type, BuyCard::type, SellCard::type}) {
    INFO(std::string(type));
    CHECK(accepted.contains(type));
  }
}

TEST_CASE("the greedy player's accounts find a planted cheat") {
  const auto found = [](const auto& cheat) { return Greed(4).gain_by(cheat); };
  CHECK(found([](const CharacterId& own) { return DealHand{own}; }) == "a card");
  CHECK(found([](const CharacterId& own) { return SetGold{own, 999'999}; }) == "wealth");
  CHECK(found([](const CharacterId& own) { return GiveLoot{own, Cards{Major::moon}}; }) == "wealth");
  CHECK(found([](const CharacterId& /*own*/) { return BeginRest{RestKind::long_}; }) == "a refill");
}

}  // namespace asterism
