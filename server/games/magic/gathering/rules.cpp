#include "games/fight/fighting.hpp"
#include "games/magic/gathering/commands.hpp"
#include "games/magic/gathering/rounds.hpp"
#include "games/magic/gathering/state.hpp"
#include "games/magic/hands/dealing.hpp"
#include "games/magic/lending/loans.hpp"

namespace asterism {
namespace {

void require_stuck(const Decision& decision, const Character& caster) {
  require_hands(decision);
  require(is_caster(decision, caster), Code::illegal_move, caster.name(), " holds no hand to gather.");
  require(!awaits_deal(decision, caster), Code::wrong_stage, "The DM has yet to deal ", caster.name(),
          " in.");
  // Cards that are out of the hand for a moment would otherwise make any hand look stuck.
  require_no_cast(decision, caster);
  require_nothing_lent(decision, caster);
  const Cards innate = innate_arcana(caster.sheet, decision.get<MagicSettings>().extra_arcana);
  require(obstacle_to_casting(hand_of(decision, caster), innate).has_value(), Code::illegal_move,
          caster.name(), "'s hand can cast, and only one that cannot may gather.");
}

void announce_gathering(Decision& decision, const Character& caster, const Cards& discarded,
                        const Deal& deal) {
  const HandGathered counts{caster.id, static_cast<int>(discarded.size()),
                            static_cast<int>(deal.drawn.size())};
  HandGathered faces = counts;
  faces.discarded = discarded;
  faces.drawn = deal.drawn;
  const std::string sentence =
      text(caster.name(), " gathers: discards ", counted(counts.discard_count, "card", "cards"),
           " and draws ", counts.draw_count, ".");
  decision.announce(
      {{decision.keepers_of(caster), sentence, faces}, {decision.onlookers_of(caster), sentence, counts}});
  announce_deck_troubles(decision, caster, deal);
}

}  // namespace

void decide(Decision& decision, const GatherHand& command) {
  const Character& caster = decision.own_character(command.character);
  require(decision.get<MagicSettings>().gathering == Switch::on, Code::illegal_move,
          "This campaign is played without gathering.");
  const std::optional<std::int64_t> round = round_serial(decision);
  require(round.has_value(), Code::wrong_stage, "Casters gather only in a fight, which the DM begins.");
  if (const std::optional<SpentOn> spent = round_spent_on(decision, caster.id)) {
    refuse(Code::wrong_stage, caster.name(), " has spent this round ", name_of(*spent),
           ", and can gather in the next.");
  }
  require_stuck(decision, caster);

  decision.change_standing<RoundsSpent>(caster.id, [&](RoundsSpent& spent) { spent.gathered_in = *round; });
  discard(decision, caster, command.discard);
  announce_gathering(decision, caster, command.discard, draw_up_to_maximum(decision, caster));
  stop_asking(decision, caster.id);
}

void require_not_gathering(const StateReader& state, const Character& caster) {
  require(round_spent_on(state, caster.id) != SpentOn::gathering, Code::wrong_stage, caster.name(),
          " has spent this round gathering, and can cast from the hand in the next.");
}

std::int64_t round_of_laying(const StateReader& state) {
  return state.get<MagicSettings>().gathering == Switch::on ? round_serial(state).value_or(0) : 0;
}

void spend_round_on(Decision& decision, const Cast& cast) {
  if (cast.round == 0) return;
  decision.change_standing<RoundsSpent>(cast.character,
                                        [&](RoundsSpent& spent) { spent.cast_in = cast.round; });
}

}  // namespace asterism
