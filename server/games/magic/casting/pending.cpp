#include "games/magic/casting/pending.hpp"

#include <span>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/magic/artifacts/state.hpp"
#include "games/magic/casting/inversion.hpp"
#include "games/magic/casting/learning.hpp"
#include "games/magic/gathering/rounds.hpp"
#include "games/magic/hands/tableau.hpp"
#include "games/magic/knowledge/state.hpp"
#include "games/magic/lending/loans.hpp"
#include "games/magic/mastery/practice.hpp"
#include "games/magic/resolving/release.hpp"
#include "games/magic/rests/state.hpp"
#include "table/core/viewer.hpp"

namespace asterism {
namespace {

std::string_view where_it_stands(Stage stage) {
  switch (stage) {
    case Stage::laid: return "The DM has not named that spell yet.";
    case Stage::revealed:
      return "That spell has been named, and waits to be let go, redirected or choked back.";
    case Stage::erupting: return "That spell could not be choked back. It can only be channelled or let go.";
  }
  return {};
}

/// Clears the cast away. The cards that do not burn go back where they came from.
void clear(Decision& decision, const Cast& cast, std::span<const Corner> burning) {
  Cards burned;
  Cards kept;
  for (const Corner corner : all_corners) {
    if (corner != cast.lent)
      (contains(burning, corner) ? burned : kept).push_back(cast.laying.card_in(corner));
  }
  if (cast.lent) settle_loan(decision, cast, contains(burning, *cast.lent));
  if (!burning.empty()) spend_round_on(decision, cast);
  decision.record(CastErased{cast.id});
  if (cast.source == Source::satchel) {
    return decision.change_standing<Belongings>(cast.character, [&](Belongings& standing) {
      standing.satchel.insert(standing.satchel.end(), kept.begin(), kept.end());
    });
  }
  if (uses_real_cards(decision)) return;
  const Place laid = Place::laid(cast.character);
  const DeckId deck = decision.get<Tableau>().hands.at(cast.character).deck;
  if (!burned.empty()) decision.record(CardsMoved{burned, laid, Place::discard(deck)});
  if (!kept.empty()) decision.record(CardsMoved{kept, laid, Place::hand(cast.character)});
}

/// The ending as those who do not know the spell hear it.
CastEnded ending(const Cast& cast, CastOutcome outcome) {
  return {.cast = cast.id,
          .character = cast.character,
          .outcome = outcome,
          .source = cast.source,
          .laying = cast.laying,
          .target = cast.target,
          .lender = cast.lender,
          .lent = cast.lent};
}

/// `sentence` is given the spell's name, or "a spell" for those who are not among `knowers`.
template <class Sentence>
void announce_ending(Decision& decision, const Pending& pending, const CastEnded& ended,
                     const Audience& knowers, const std::optional<std::string>& detail, Sentence sentence) {
  Announcement announcement;
  CastEnded known = ended;
  if (pending.cast.spell) {
    known.spell = SpellName::of(spell_named(list_of(decision), *pending.cast.spell));
    known.detail = detail;
    if (knowers.everyone ? !decision.get<Knowledge>().has_seen(the_party(), ended.laying.asterism())
                         : pending.cast.new_discovery)
      known.discovery = true;
    announcement.push_back(
        {knowers, text(sentence(known.spell->name), detail ? text(" (", *detail, ")") : ""), known});
  }
  if (!pending.cast.spell || !knowers.everyone) {
    announcement.push_back({decision.onlookers_of(pending.caster), sentence("a spell"), ended});
  }
  decision.announce(std::move(announcement));
  learn_from_ending(decision, pending.caster, known);
}

/// Whoever is attacked knows it, though not by whom or with what.
void alert_targets(Decision& decision, const Spell& spell, const Targets& aim) {
  const SpellNumbers* numbers = numbers_of(spell);
  if (numbers == nullptr || !(numbers->now.attack || numbers->now.save || numbers->now.damage)) return;
  for (const Character& character : decision.characters()) {
    if (character.seat == decision.roster().dm().id || !contains(aim.fighters, FighterId{character.id.value}))
      continue;
    decision.announce(decision.keepers_of(character),
                      text("A spell from nowhere strikes at ", character.name(), "."),
                      SpellFelt{character.id});
  }
}

}  // namespace

Pending pending_cast(const Decision& decision, const CastId& id, std::optional<Stage> saw,
                     std::initializer_list<Stage> stages) {
  const Cast* cast = find_by_id(decision.get<Casts>(), id);
  if (cast == nullptr || !decision.viewer().sees(cast->character)) {
    refuse(Code::not_found, "That cast is over.");
  }
  const Character& caster = decision.own_character(cast->character);
  require(contains(stages, cast->stage) && saw.value_or(cast->stage) == cast->stage, Code::wrong_stage,
          where_it_stands(cast->stage));
  return {*cast, caster};
}

void go_off(Decision& decision, const Pending& pending, const std::optional<Targets>& aim,
            const std::optional<std::string>& detail) {
  const Cast& cast = pending.cast;
  clear(decision, cast, all_corners);
  CastEnded ended = ending(cast, CastOutcome::cast);
  ended.target = aim ? std::optional(aim->words) : std::nullopt;
  const SpellList& list = list_of(decision);
  const Spell cast_spell = spell_named(list, cast.spell.value());
  ended.inverted = inverted_by(list, cast.laying, cast_spell);

  const bool all_learn = decision.get<MagicSettings>().discoveries == Discoveries::party;
  const Audience knowers =
      all_learn ? decision.onlookers_of(pending.caster) : confidants_of(decision, pending.cast);
  const std::string inversion =
      ended.inverted.empty() ? "" : text(" Upside down in the flames: ", ended.inverted, ".");
  announce_ending(decision, pending, ended, knowers, detail, [&](std::string_view spell) {
    return aim ? text(pending.caster.name(), " casts ", spell, " at ", aim->words, ".", inversion)
               : text(pending.caster.name(), " sends ", spell, " harmlessly away.", inversion);
  });
  if (aim && decision.is_hidden(pending.caster.id)) alert_targets(decision, cast_spell, *aim);
  if (aim)
    release_spell(decision, cast.id, spell_caster(decision, pending.caster), cast_spell, knowers, *aim);
  practise(decision, pending.caster, family_of(cast.laying.asterism()), cast_spell);
}

void fizzle(Decision& decision, const Pending& pending) {
  clear(decision, pending.cast, all_corners);
  announce_ending(decision, pending, ending(pending.cast, CastOutcome::fizzled), {}, {},
                  [&](std::string_view /*spell*/) {
                    return text(pending.caster.name(), "'s cards burn, and nothing happens.");
                  });
}

void choke_back(Decision& decision, const Pending& pending) {
  const Card cathexis = pending.cast.laying.cathexis;
  clear(decision, pending.cast, std::array{Corner::cathexis});
  announce_ending(decision, pending, ending(pending.cast, CastOutcome::cancelled),
                  confidants_of(decision, pending.cast), {}, [&](std::string_view spell) {
                    return text(pending.caster.name(), " chokes back ", spell, ". Only ", cathexis,
                                " burns.");
                  });
}

void take_back(Decision& decision, const Pending& pending) {
  clear(decision, pending.cast, {});
  if (pending.cast.used_refill)
    decision.change_standing<Stamina>(pending.caster.id,
                                      [](Stamina& stamina) { stamina.free_refill = true; });
  announce_ending(decision, pending, ending(pending.cast, CastOutcome::voided),
                  confidants_of(decision, pending.cast), {}, [&](std::string_view /*spell*/) {
                    return decision.is_dm() ? text("The DM voids ", pending.caster.name(),
                                                   "'s cast, and returns the cards.")
                                            : text(pending.caster.name(), " takes the cards back.");
                  });
}

}  // namespace asterism
