#include "simulation/disclosures.hpp"

#include <map>

#include "simulation/each.hpp"
#include "simulation/twin_prep.hpp"

namespace asterism {
namespace {

using namespace senders;

template <class Kind>
const Kind& command_of(const Watched& watched) {
  return get<Kind>(watched.move.command);
}

bool sent_by_another(const Watched& watched) {
  return watched.move.seat != watched.watcher;
}

bool always(const Watched& /*watched*/) {
  return true;
}

template <class Kind>
bool if_secret(const Watched& watched) {
  return command_of<Kind>(watched).secret.value_or(false) && sent_by_another(watched);
}

bool if_made_hidden(const Watched& watched) {
  return command_of<CreateCharacter>(watched).hidden.value_or(false);
}

bool if_whispered_past_us(const Watched& watched) {
  const std::optional<SeatId>& to = command_of<Say>(watched).to;
  return to && to != watched.watcher && sent_by_another(watched);
}

bool names_none_of_ours(const Watched& watched) {
  std::vector<CharacterId> named = all<CharacterId>(watched.move.command);
  for (const TradeId& id : all<TradeId>(watched.move.command))
    named = all<CharacterId>(*find_by_id(watched.before.play.trades, id));
  return std::none_of(named.begin(), named.end(), [&](const CharacterId& id) { return watched.is_ours(id); });
}

bool if_shared_past_us(const Watched& watched) {
  return command_of<ShareLore>(watched).with && names_none_of_ours(watched);
}

bool names_none_of_our_own(const Watched& watched) {
  const std::vector<CharacterId> named = all<CharacterId>(watched.move.command);
  return std::none_of(named.begin(), named.end(),
                      [&](const CharacterId& id) { return watched.is_our_own(id); });
}

/// A stand-in hears of an entry that is shown to their charge, if there is a spell in it.
bool if_entry_passes_us(const Watched& watched) {
  const auto& [teller, subject, with] = command_of<ShareEntry>(watched);
  const bool seen = subject.rank && watched.before.knowledge.has_seen(teller, *subject.asterism());
  return with && names_none_of_our_own(watched) && !(seen && watched.is_ours(*with));
}

bool if_notes_are_secret(const Watched& watched) {
  return !command_of<WriteEveningNotes>(watched).shared;
}

bool if_returns_hidden(const Watched& watched) {
  return watched.after.is_hidden(command_of<ReturnCharacter>(watched).character);
}

bool if_given_past_us(const Watched& watched) {
  return command_of<GiveLore>(watched).to && names_none_of_ours(watched);
}

bool unless_we_hold_the_page(const Watched& watched) {
  for (const LoreId& id : all<LoreId>(watched.move.command)) {
    for (const CharacterId& holder : find_by_id(watched.before.knowledge.lore, id)->holders) {
      if (holder == the_party() || watched.is_ours(holder)) return false;
    }
  }
  return true;
}

/// A caster reads the spell that was revealed to them in the DM's latest words.
bool unless_we_are_casting(const Watched& watched) {
  const auto is_known = [&](const Cast& cast) { return cast.spell && watched.takes_part_in(cast); };
  return find_where(watched.before.play.casts, is_known) == nullptr;
}

bool if_trial_is_secret(const Watched& watched) {
  return find_by_id(watched.before.play.tests.trials, all<TrialId>(watched.move.command).at(0))->secret;
}

bool if_secret_deck(const Watched& watched) {
  return command_of<ShuffleTestDeck>(watched).deck == TestDeckId{"secret"};
}

bool if_foes_come_hidden(const Watched& watched) {
  return command_of<AddFoes>(watched).hidden.value_or(false);
}

bool is_hidden_fighter(const Play& play, const FighterId& id) {
  if (const Foe* foe = find_by_id(play.foes, id)) return foe->hidden;
  const Standing* standing = find_in(play.standings, CharacterId{id.value});
  return standing == nullptr || standing->hidden;
}

bool if_fighters_stay_hidden(const Watched& watched) {
  std::vector<FighterId> named = all<FighterId>(watched.move.command);
  named.push_back(fighter_acting_in(watched.move.command, watched.before).value());
  return std::all_of(named.begin(), named.end(), [&](const FighterId& id) {
    return is_hidden_fighter(watched.before.play, id) && is_hidden_fighter(watched.after.play, id);
  });
}

const Resolution& resolution_in(const State& state, const Watched& watched) {
  return *find_by_id(state.play.resolutions, all<CastId>(watched.move.command).at(0));
}

bool if_spell_stays_hidden(const Watched& watched) {
  const auto is_hidden_in = [&](const State& state) {
    const Resolution& resolution = resolution_in(state, watched);
    return resolution.caster.hidden && std::all_of(resolution.strikes.begin(), resolution.strikes.end(),
                                                   [](const Strike& strike) { return strike.hidden; });
  };
  return is_hidden_in(watched.before) && is_hidden_in(watched.after);
}

bool if_strike_is_hidden(const Watched& watched) {
  const Strike& strike =
      resolution_in(watched.before, watched).strikes.at(command_of<CorrectSpell>(watched).strike);
  return strike.hidden && (!strike.target || is_hidden_fighter(watched.before.play, *strike.target));
}

const std::map<std::string_view, Disclosure> table{
    {"campaign.rename", {dm}},
    {"seat.rename", {its_own_seat}},
    {"seat.remove", {dm}},
    {"seat.make_dm", {dm}},
    {"seat.admit", {dm}},
    {"seat.refuse", {dm, nothing, always}},
    {"seat.stand_in", {absent_player, new_cards}},
    {"seat.seen", {player, nothing, sent_by_another}},
    {"evening.note", {dm, nothing, if_notes_are_secret}},
    {"settings.update", {dm, new_cards | starting_lore}},

    {"character.create", {player, new_cards | starting_lore, if_made_hidden}},
    {"character.update", {true_owner, new_cards | starting_lore}},
    {"character.retire", {true_owner}},
    {"character.return", {dm, new_cards | starting_lore, if_returns_hidden}},
    {"estate.give", {dm, new_cards}},
    {"estate.bequeath", {dm}},
    {"character.assign", {dm, new_cards}},
    {"character.hide", {dm}},
    {"character.side", {dm}},

    {"card.move", {dm, new_cards}},
    {"hand.deal", {dm, new_cards | starting_lore}},
    {"hand.draw", {dm, new_cards}},
    {"hand.give", {dm, new_cards}},
    {"hand.discard", {dm}},
    {"deck.shuffle", {dm}},
    {"adventure.begin", {dm, new_cards | starting_lore}},

    {"rest.begin", {dm}},
    {"rest.end", {dm}},
    {"rest.refill", {owner, new_cards}},
    {"hit_dice.set", {dm}},

    {"cast.begin", {owner, named_cards | ruling}},
    {"cast.reveal", {dm, ruling}},
    {"cast.complete", {owner, ending}},
    {"cast.redirect", {owner, named_cards | picked_cards | ending}},
    {"cast.cancel", {owner, named_cards | picked_cards}},
    {"cast.channel", {owner, named_cards | picked_cards | ending}},
    {"cast.void", {owner}},
    {"cast.adjust", {dm}},
    {"cast.rewind", {dm}},
    {"npc.cast", {dm, npc_cast, if_secret<CastAsNpc>}},

    {"hand.gather", {owner, new_cards}},
    {"loan.ask", {owner}},
    {"loan.lend", {owner, named_cards}},
    {"loan.withdraw", {owner}},
    {"cast.cantrip", {owner}},

    {"spell.resolve", {owner, blows, if_spell_stays_hidden}},
    {"spell.repeat", {owner, blows, if_spell_stays_hidden}},
    {"spell.save", {owner, blows}},
    {"spell.correct", {dm, blows, if_strike_is_hidden}},
    {"spell.dismiss", {dm, nothing, if_spell_stays_hidden}},
    {"save.enter", {owner, blows, if_fighters_stay_hidden}},

    {"undo", {dm, new_cards | latest_step}},

    {"satchel.give", {dm, new_cards}},
    {"satchel.take", {dm}},
    {"purse.set", {dm}},
    {"market.open", {dm, picked_cards}},
    {"market.stock", {dm, named_cards}},
    {"market.close", {dm}},
    {"market.buy", {owner}},
    {"market.sell", {owner, named_cards}},
    {"trade.offer", {owner, new_cards, names_none_of_ours}},
    {"trade.accept", {owner, their_gold}},
    {"trade.decline", {either_trader, nothing, names_none_of_ours}},

    {"chat.say", {player, nothing, if_whispered_past_us}},
    {"dice.roll", {player, nothing, if_secret<RollDice>}},

    {"test.draw", {drawer, named_cards | picked_cards, if_secret<DrawTest>}},
    {"test.call", {dm, nothing, if_secret<CallTest>}},
    {"test.contest", {dm, picked_cards, if_secret<CallContest>}},
    {"test.answer", {owner, named_cards | picked_cards, if_trial_is_secret}},
    {"test.redraw", {owner, named_cards | picked_cards, if_trial_is_secret}},
    {"test.keep", {owner, picked_cards, if_trial_is_secret}},
    {"test.withdraw", {dm, nothing, if_trial_is_secret}},
    {"test.shuffle", {dm, nothing, if_secret_deck}},
    {"deck.define", {dm, named_cards}},
    {"trigger.add", {true_owner, named_cards, names_none_of_ours}},
    {"trigger.remove", {true_owner, nothing, names_none_of_ours}},
    {"oracle.draw", {player, named_cards | picked_cards, if_secret<DrawOracle>}},
    {"scores.roll", {player, nothing, if_secret<RollScores>}},

    {"foe.add", {dm, nothing, if_foes_come_hidden}},
    {"foe.update", {dm, nothing, if_fighters_stay_hidden}},
    {"foe.remove", {dm, nothing, if_fighters_stay_hidden}},
    {"foe.attack", {dm, blows}},
    {"vitals.set", {owner}},
    {"hp.damage", {owner, blows, if_fighters_stay_hidden}},
    {"hp.heal", {owner, nothing, if_fighters_stay_hidden}},
    {"fight.begin", {dm, blows}},
    {"fight.advance", {dm}},
    {"fight.end", {dm}},
    {"fight.join", {owner, blows, if_fighters_stay_hidden}},
    {"fight.leave", {dm, nothing, if_fighters_stay_hidden}},
    {"fight.move", {dm, nothing, if_fighters_stay_hidden}},
    {"turn.end", {owner}},
    {"effect.start", {dm, nothing, if_fighters_stay_hidden}},
    {"effect.end", {owner, nothing, if_fighters_stay_hidden}},
    {"time.pass", {dm}},
    {"prompt.roll", {owner, blows, if_fighters_stay_hidden}},
    {"prompt.rule", {dm, blows, if_fighters_stay_hidden}},

    {"list.edit", {dm, nothing, always}},
    {"list.repurpose", {dm, nothing, always}},
    {"list.ban", {dm, nothing, always}},
    {"list.cap", {dm, nothing, always}},
    {"list.regenerate", {dm, nothing, always}},
    {"list.import", {dm, nothing, always}},
    {"list.write_spell", {dm, nothing, unless_we_are_casting}},
    {"list.erase_spell", {dm, nothing, unless_we_are_casting}},
    {"list.import_catalogue", {dm, nothing, unless_we_are_casting}},
    {"list.undo", {dm, nothing, unless_we_are_casting}},

    {"journal.note", {true_owner, named_cards, names_none_of_our_own}},
    {"journal.dismiss", {true_owner, named_cards, names_none_of_our_own}},
    {"journal.share", {true_owner, named_cards, if_entry_passes_us}},
    {"lore.share", {true_owner, nothing, if_shared_past_us}},
    {"lore.compose", {dm, nothing, always}},
    {"lore.write", {dm, named_cards, unless_we_hold_the_page}},
    {"lore.give", {dm, nothing, if_given_past_us}},
    {"lore.remove", {dm, nothing, unless_we_hold_the_page}},

    {"villain.write", {dm, nothing, always}},
    {"villain.remove", {dm, nothing, always}},
    {"parcel.write", {dm, nothing, always}},
    {"parcel.remove", {dm, nothing, always}},
    {"parcel.give", {dm, new_cards}},
};

/// Whether the command acts on a hidden NPC, its cast or its deck, and leaves it hidden.
bool is_about_a_hidden_npc(const Watched& watched) {
  const Command& command = watched.move.command;
  // What a hidden NPC shares, or is given, is judged by who receives it.
  if (type_of(command).starts_with("journal.") || type_of(command).starts_with("lore.")) return false;
  std::vector<CharacterId> named = all<CharacterId>(command);
  for (const DeckId& deck : all<DeckId>(command)) named.push_back({deck.value});
  if (const Cast* cast = watched.cast()) named.push_back(cast->character);
  if (const auto* move = get_if<MoveCard>(&command))
    named.push_back({move->from.substr(move->from.find(':') + 1)});
  return std::any_of(named.begin(), named.end(), [&](const CharacterId& id) {
    const Standing* before = find_in(watched.before.play.standings, id);
    const Standing* after = find_in(watched.after.play.standings, id);
    return before != nullptr && before->hidden && (after == nullptr || after->hidden);
  });
}

/// A caster reads their cantrips in the DM's latest words, and finds a banned one gone.
bool may_change_cantrips(const Watched& watched) {
  const SpellList& before = watched.before.spellbook.list;
  const SpellList& after = watched.after.spellbook.list;
  return watched.before.settings().mastery == Switch::on &&
         (before.catalogue != after.catalogue || before.tuning.banned != after.tuning.banned);
}

}  // namespace

bool Watched::takes_part_in(const Cast& cast) const {
  return is_ours(cast.character) || (cast.lender && is_ours(*cast.lender));
}

bool Watched::is_ours(const CharacterId& character) const {
  const auto is_ours_in = [&](const State& state) {
    const Standing* standing = find_in(state.play.standings, character);
    return standing != nullptr && !standing->hidden && stands_in(watcher, character, state);
  };
  return is_our_own(character) || is_ours_in(before) || is_ours_in(after);
}

bool Watched::is_our_own(const CharacterId& character) const {
  const auto is_ours_in = [&](const State& state) {
    const Standing* standing = find_in(state.play.standings, character);
    if (standing == nullptr) standing = find_in(state.play.departed.left, character);
    return standing != nullptr && !standing->hidden && state.roster.character(character).seat == watcher;
  };
  return is_ours_in(before) || is_ours_in(after);
}

const Cast* Watched::cast() const {
  const std::vector<CastId> named = all<CastId>(move.command);
  return named.empty() ? nullptr : find_by_id(before.play.casts, named.front());
}

const Disclosure& disclosure_of(std::string_view type) {
  return table.at(type);
}

bool is_hidden(const Watched& watched) {
  const Disclosure& row = disclosure_of(type_of(watched.move.command));
  if (may_change_cantrips(watched) || attacks_us(watched)) return false;
  return is_about_a_hidden_npc(watched) || (row.is_hidden != nullptr && row.is_hidden(watched));
}

}  // namespace asterism
