#include "simulation/steering.hpp"

#include "games/fight/fighting.hpp"
#include "games/magic/resolving/strikes.hpp"

namespace asterism {
namespace {

struct Sense {
  const State& state;
  Arbitrary& any;

  Cards hand(const CharacterId& character) const {
    const Hand* held = find_in(state.play.tableau.hands, character);
    return held != nullptr ? held->cards : Cards{};
  }

  bool has_real_cards() const { return state.settings().cards == CardSource::real; }

  /// What someone says they drew from a real deck, which is often as many as the test takes.
  std::optional<TestCards> drawn(bool with_edge) const {
    if (!has_real_cards()) return std::nullopt;
    TestCards cards{any.make<TestCard>()};
    if (with_edge) cards.push_back(any.make<TestCard>());
    return cards;
  }

  Cards satchel(const CharacterId& character) const {
    return state.play.standings.contains(character) ? state.play.standings.at(character).satchel : Cards{};
  }

  Cards some_of(const Cards& cards) const {
    Cards some;
    std::copy_if(cards.begin(), cards.end(), std::back_inserter(some), [&](Card) { return any.one_in(3); });
    return some;
  }

  /// Takes a card for the corner out of `cards`; failing that, any card.
  Card take_for(Corner corner, Cards& cards) const {
    Cards fitting;
    std::copy_if(cards.begin(), cards.end(), std::back_inserter(fitting),
                 [&](Card card) { return corner_of(card) == corner; });
    const Card card = any.any_of(fitting.empty() ? cards : fitting);
    erase_one(cards, card);
    return card;
  }

  /// With a card that has been lent, if there is one.
  void operator()(BeginCast& command) const {
    const Loan loan = any.any_of(state.play.loans);
    if (!loan.lent) return lay_own_cards(command);
    command.character = loan.character;
    lay_cards(command, false, loan.lent->card);
    command.lender = loan.lent->by;
    command.target.reset();
    command.targets.reset();
  }

  void lay_own_cards(BeginCast& command) const {
    const bool artifact =
        state.settings().has_artifacts() && (!state.settings().has_hands() || any.one_in(4));
    lay_cards(command, artifact, std::nullopt);
  }

  void lay_cards(BeginCast& command, bool artifact, std::optional<Card> lent) const {
    Cards cards = artifact ? satchel(command.character) : hand(command.character);
    if (!artifact && has_real_cards()) cards = {command.focus, command.fulcrum, command.cathexis};
    const auto card_for = [&](Corner corner) {
      return lent && corner_of(*lent) == corner ? *lent : take_for(corner, cards);
    };
    command = {.character = command.character, .source = artifact ? Source::satchel : Source::hand};
    command.fulcrum = card_for(Corner::fulcrum);
    command.cathexis = card_for(Corner::cathexis);
    command.focus = card_for(Corner::focus);
    if (artifact || !state.play.standings.contains(command.character)) return;
    command.target = "the goblin";
    if (has_real_cards() && any.one_in(4)) command.lender = any.make<CharacterId>();
    if (!any.one_in(4)) command.targets = {{any.make<FighterId>()}};
    for (const Card innate :
         innate_arcana(state.roster.character(command.character).sheet, state.settings().extra_arcana)) {
      if (corner_of(innate) == Corner::focus && corner_of(command.focus) != Corner::focus)
        command.focus_as = innate;
      if (corner_of(innate) == Corner::fulcrum) command.fulcrum_as = innate;
    }
  }

  template <class Answer>
  requires requires(Answer answer) { answer.stage; }
  void operator()(Answer& command) const {
    command.stage.reset();
    command.cast = any.any_of(state.play.casts).id;
    if constexpr (requires { command.roll; }) {
      command.roll =
          state.settings().checks == Checks::table ? std::optional(any.make<int>("roll")) : std::nullopt;
      command.cards = state.settings().checks == Checks::tarot ? drawn(any.one_in(4)) : std::nullopt;
    }
  }

  template <class Predicate>
  CastId resolution_where(Predicate holds) const {
    std::vector<Resolution> fitting(state.play.resolutions.begin(), state.play.resolutions.end());
    std::erase_if(fitting, std::not_fn(holds));
    return any.any_of(fitting).id;
  }

  void operator()(CastAsNpc& command) const {
    command.spell =
        any.any_of({"Fireball", "Hold Person", "Moonbeam", "Scorching Ray", "Cure Wounds", "Sleep"});
    command.targets = {{any.make<FighterId>(), any.make<FighterId>()}};
  }

  void operator()(WriteVillain& command) const {
    command = {any.make<std::string>("caster"), {{any.any_of({"Fireball", "Hold Person"})}}, command.dc};
  }
  void operator()(RemoveVillain& command) const {
    command.name = any.any_of(state.preparations.villains).name;
  }

  void operator()(WriteParcel& command) const {
    if (command.parcel) command.parcel = any.any_of(state.preparations.parcels).id;
  }
  void operator()(GiveParcel& command) const { command.parcel = any.any_of(state.preparations.parcels).id; }
  void operator()(RemoveParcel& command) const { command.parcel = any.any_of(state.preparations.parcels).id; }

  void operator()(ResolveSpell& command) const {
    command = {resolution_where([](const Resolution& each) { return each.is_unrolled(); }), command.targets};
  }

  void operator()(RepeatSpell& command) const {
    command = {resolution_where([&](const Resolution& each) { return can_strike_again(state, each); }),
               command.targets};
  }

  void operator()(SaveAgainstSpell& command) const {
    for (const Resolution& resolution : state.play.resolutions) {
      for (const Strike& strike : resolution.strikes) {
        if (resolution.shown && strike.is_played && awaited_by(strike, resolution.rolls()) == Awaited::save)
          command = {resolution.id, {strike.target->value}};
      }
    }
  }

  void operator()(CorrectSpell& command) const {
    command.cast = resolution_where([](const Resolution& each) { return !each.strikes.empty(); });
    command.strike = 0;
  }

  void operator()(MoveCard& command) const {
    const auto [character, held] = any.any_of(state.play.tableau.hands);
    if (!state.play.standings.contains(character)) return;
    const Place from =
        any.any_of({Place::hand(character), Place::pile(held.deck), Place::discard(held.deck)});
    command.from = text(name_of(from.kind), ":", from.of);
    command.card = any.any_of(cards_in(state.play.tableau, from));
  }

  void operator()(Refill& command) const {
    command.discard = some_of(hand(command.character));
    const Standing* standing = find_in(state.play.standings, command.character);
    const bool missed_one = standing != nullptr && standing->keeps_refill_of(RestKind::short_);
    command.hit_dice = state.play.rest == RestKind::short_ || missed_one ? 1 : 0;
  }

  void operator()(GatherHand& command) const {
    for (const auto& [id, held] : state.play.tableau.hands) {
      if (obstacle_to_casting(held.cards, {Major::fool}) && any.one_in(2)) command.character = id;
    }
    command.discard = some_of(hand(command.character));
  }

  void operator()(AskForCard& command) const { command.target = "the goblin"; }

  void operator()(LendCard& command) const {
    const Loan loan = any.any_of(state.play.loans);
    Cards cards = hand(command.character);
    command = {command.character, loan.id, take_for(loan.corner, cards)};
  }

  void operator()(WithdrawFromLoan& command) const {
    const Loan loan = any.any_of(state.play.loans);
    command = {loan.lent && any.one_in(2) ? loan.lent->by : loan.character, loan.id};
  }

  void operator()(CastCantrip& command) const {
    command.targets = {{any.make<FighterId>()}};
    if (const Character* caster = find_by_id(state.roster.characters, command.character))
      command.spell = any.any_of(cantrips_of(state, *caster)).name;
  }

  void operator()(DiscardCards& command) const { command.cards = some_of(hand(command.character)); }
  void operator()(TakeFromSatchel& command) const { command.cards = some_of(satchel(command.character)); }

  void operator()(GiveLoot& command) const {
    const auto set = any.make<Asterism>();
    command.cards = {set.focus, set.fulcrum, set.cathexis};
  }

  void operator()(BuyCard& command) const {
    command = {command.character, any.any_of(state.play.market ? state.play.market->stock.cards() : Cards{})};
  }

  void operator()(SellCard& command) const {
    command = {command.character, any.any_of(satchel(command.character))};
  }

  void operator()(OfferTrade& command) const {
    command.give = Goods{some_of(satchel(command.from))};
    command.ask = Goods{some_of(satchel(command.to)), any.any_of({0, 0, 5})};
  }

  /// Most campaigns play everything, or most commands would be refused.
  void operator()(UpdateSettings& command) const {
    command.settings.set(&Settings::magic, Magic::both).set(&Settings::tests, Switch::on);
    command.settings.set(&Settings::cards, any.one_in(6) ? CardSource::real : CardSource::dealt);
  }

  void operator()(DrawTest& command) const {
    command = {.character = any.make<CharacterId>(),
               .attribute = any.make<std::string>("attribute"),
               .edge = any.make<Edge>(),
               .secret = any.one_in(5),
               .cards = drawn(true),
               .floor = command.floor};
  }

  /// Some are so small that they run out.
  void operator()(DefineDeck& command) const {
    if (!any.one_in(4)) return;
    command.remove = Cards(all_cards().begin() + (any.one_in(2) ? 4 : 0), all_cards().end() - 3);
    command.add = any.make<std::vector<NewCard>>();
  }

  void operator()(AddTrigger& command) const {
    if (any.one_in(2))
      command = {.character = command.character, .outcome = any.make<TestOutcome>(), .text = command.text};
  }

  void operator()(RemoveTrigger& command) const {
    const Trigger trigger = any.any_of(state.play.triggers);
    if (!state.play.triggers.empty()) command = {trigger.character, trigger.id};
  }

  void operator()(CallContest& command) const {
    command.sides = {{.character = any.make<CharacterId>(),
                      .attribute = any.make<std::string>("attribute"),
                      .edge = any.make<Edge>()},
                     {.score = any.make<int>("score"), .name = "The ogre"}};
  }

  template <class Answer>
  requires requires(Answer answer) { answer.side; }
  void operator()(Answer& command) const {
    const SideStage wanted = std::same_as<Answer, AnswerTest> ? SideStage::ready : SideStage::choosing;
    for (const Trial& trial : state.play.tests.trials) {
      for (std::size_t side = 0; side < trial.sides.size(); ++side) {
        if (trial.sides[side].stage != wanted) continue;
        command = {trial.id, static_cast<int>(side)};
        if constexpr (requires { command.cards; })
          command.cards = drawn(trial.sides[side].terms.edge.has_value());
      }
    }
  }

  void operator()(ShareEntry& command) const {
    const JournalIndex* journal = find_in(state.knowledge.journals, command.character);
    if (journal == nullptr || journal->seen.size() == 0) return;
    const Asterism seen = any.any_of(journal->seen.asterisms());
    command.subject = {seen.focus, seen.fulcrum, seen.cathexis.suit(), seen.cathexis.rank()};
  }

  void operator()(ShareLore& command) const {
    for (const LoreIndex& page : state.knowledge.lore) {
      if (page.holders.contains(command.character)) command.page = page.id;
    }
  }

  CharacterId departed() const { return any.any_of(state.play.departed.left).first; }

  void operator()(ReturnCharacter& command) const { command.character = departed(); }
  void operator()(PassOnJournal& command) const { command.from = departed(); }

  void operator()(PassOnGoods& command) const {
    for (const auto& [id, left] : state.play.departed.left) {
      if (left.gold > 0 || !left.satchel.empty())
        command = {id, command.to, {some_of(left.satchel), std::min(left.gold, 40)}};
    }
  }

  void operator()(SetStandIn& command) const {
    std::vector<Seat> players = state.roster.seats;
    std::erase_if(players, [](const Seat& seat) { return seat.role != Role::player; });
    command = {any.any_of(players).id};
    erase_by_id(players, command.seat);
    if (!state.roster.stand_ins.contains(command.seat)) command.stand_in = any.any_of(players).id;
  }

  void operator()(WriteSpell& command) const {
    command.spell.set(&Spell::name, any.make<std::string>("spell"));
  }

  template <class Answer>
  requires requires(Answer answer) { ClaimId{answer.claim}; }
  void operator()(Answer& command) const { command.claim = any.any_of(state.claims).id; }

  void operator()(AddFoes& command) const {
    command = {.monster = any.make<std::string>("monster"), .count = command.count, .hidden = any.one_in(4)};
  }

  void operator()(MakeFoeAttack& command) const {
    command.attack = any.any_of({0, 1, 1});
    command.targets = {any.make<FighterId>()};
  }

  void operator()(SetVitals& command) const {
    command.numbers = {.ac = any.make<int>("score"), .max_hp = any.make<int>("score")};
  }

  void operator()(PassTime& command) const {
    if (any.one_in(2)) command.rounds = rounds_in_day;
  }

  void operator()(AdvanceFight& command) const { command.from.reset(); }
  void operator()(EndTurn& command) const {
    if (const auto acting = whose_turn(state)) command.character = {acting->value};
  }

  void operator()(JoinFight& command) const {
    for (const auto& [id, standing] : state.play.standings) {
      if (find_by_id(state.play.fight.order, fighter_id(id)) == nullptr) command = {fighter_id(id)};
    }
  }

  template <class Other>
  void operator()(Other& /*command*/) const {}
};

}  // namespace

void steer(Command& command, const State& state, Arbitrary& any) {
  visit(Sense{state, any}, command);
}

}  // namespace asterism
