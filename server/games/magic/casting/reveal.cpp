// From laying the cards to naming the spell.
#include "base/limits.hpp"
#include "games/magic/artifacts/goods.hpp"
#include "games/magic/casting/commands.hpp"
#include "games/magic/casting/learning.hpp"
#include "games/magic/casting/pending.hpp"
#include "games/magic/gathering/rounds.hpp"
#include "games/magic/hands/dealing.hpp"
#include "games/magic/knowledge/state.hpp"
#include "games/magic/lending/loans.hpp"
#include "games/magic/mastery/practice.hpp"
#include "games/magic/resolving/release.hpp"
#include "games/magic/rests/state.hpp"
#include "games/magic/spell_list/rulings.hpp"
#include "table/core/allegiance.hpp"

namespace asterism {
namespace {

void lay_from_hand(Decision& decision, const Character& caster, Cast& cast) {
  require(decision.get<MagicSettings>().has_hands(), Code::illegal_move,
          "This campaign is played without hands of cards.");
  require(is_caster(decision, caster), Code::illegal_move, caster.name(),
          "'s class does not cast from a hand.");
  require(cast.target.has_value(), Code::bad_request, "Name a target before laying the cards.");
  if (uses_real_cards(decision)) {
    require_different(cast.laying);
  } else {
    require_not_gathering(decision, caster);
    cast.round = round_of_laying(decision);
    require_held(hand_of(decision, caster), cast.own_cards(), text(caster.name(), "'s hand"));
    decision.record(CardsMoved{cast.own_cards(), Place::hand(caster.id), Place::laid(caster.id)});
  }
  check_corners(cast.laying, innate_arcana(caster.sheet, decision.get<MagicSettings>().extra_arcana));
  cast.practised = has_mastered(decision, caster.id, family_of(cast.laying.asterism()));
}

void lay_from_satchel(Decision& decision, const Character& caster, const Cast& cast) {
  require_artifacts(decision);
  require(!cast.target, Code::bad_request, "An artifact's target is picked once the spell is known.");
  require(!cast.laying.focus_as && !cast.laying.fulcrum_as, Code::illegal_move,
          "An artifact is only ever itself, and cannot stand in for innate arcana.");
  take_goods(decision, caster, {.cards = cast.laying.cards()});
  check_corners(cast.laying, {});
}

/// With no spell, the cast fizzles.
void reveal(Decision& decision, Pending pending, const std::optional<Spell>& spell) {
  const Character& caster = pending.caster;
  Cast& cast = pending.cast;
  // Not when the cards are laid, since until now the caster could take it all back.
  if (cast.source == Source::hand && decision.standing<Stamina>(caster.id).free_refill) {
    decision.change_standing<Stamina>(caster.id, [](Stamina& standing) { standing.free_refill = false; });
    cast.used_refill = true;
  }
  if (!spell) return fizzle(decision, pending);

  cast.stage = Stage::revealed;
  cast.spell = spell->name;
  cast.new_discovery = !decision.get<Knowledge>().has_seen(caster.id, cast.laying.asterism());
  decision.record(CastPut{cast});
  decision.announce(
      {{confidants_of(decision, cast), text(spell->name, " gathers inside ", caster.name(), "."),
        CastRevealed{cast.id, caster.id, SpellName::of(*spell)}},
       {decision.onlookers_of(caster), text("A spell gathers inside ", caster.name(), "."),
        CastRevealed{cast.id, caster.id}}});
  learn_at_reveal(decision, caster, cast, *spell);
}

bool is_gap(const Casting& listed) {
  return !listed.spell && !listed.fizzle;
}

Spell spell_called(const Decision& decision, const std::string& name) {
  return spell_named(list_of(decision), checked_line(name, "A spell's name", limits::name));
}

}  // namespace

void decide(Decision& decision, const BeginCast& command) {
  const Character& caster = decision.own_character(command.character);
  require(decision.get<MagicSettings>().magic != Magic::off, Code::illegal_move,
          "This campaign is played without magic.");
  if (!is_enemy(decision, caster.id)) require_no_rest(decision);
  require_no_cast(decision, caster);

  Cast cast{
      .id = {decision.chance().token()},
      .character = caster.id,
      .source =
          command.source.value_or(decision.get<MagicSettings>().has_hands() ? Source::hand : Source::satchel),
      .laying = {command.focus, command.fulcrum, command.cathexis, command.focus_as, command.fulcrum_as}};
  if (const std::optional<Targets> aim =
          checked_targets(decision, command.target, command.targets, decision.is_hidden(caster.id))) {
    cast.target = aim->words;
    cast.targets = aim->fighters;
  }
  if (command.lender) borrow(decision, *command.lender, cast);
  cast.source == Source::hand ? lay_from_hand(decision, caster, cast)
                              : lay_from_satchel(decision, caster, cast);
  decision.record(CastPut{cast});
  decision.announce(decision.onlookers_of(caster),
                    cast.target
                        ? text(caster.name(), " aims at ", *cast.target, " and lays ", cast.laying, ".")
                        : text(caster.name(), " takes out ", cast.laying, ", and speaks their names."),
                    CastBegan{cast.id, caster.id, cast.laying, cast.target});
  stop_asking(decision, caster.id);
  if (cast.source == Source::satchel) withdraw_offers_of_lost_cards(decision, caster.id);

  // Naming real cards costs nothing, so without the DM it would be a way to read the list.
  if (decision.get<MagicSettings>().reveal == Reveal::dm || uses_real_cards(decision)) return;
  const Casting listed = casts_now(list_of(decision), cast.laying.asterism());
  if (!is_gap(listed)) reveal(decision, {cast, caster}, listed.spell);
}

void decide(Decision& decision, const RevealCast& command) {
  const Pending pending = pending_cast(decision, command.cast, command.stage, {Stage::laid});
  const Asterism asterism = pending.cast.laying.asterism();
  const Casting listed = casts_now(list_of(decision), asterism);
  const bool fizzles = command.fizzle.value_or(false);
  require(!fizzles || !command.spell, Code::bad_request, "Name a spell or rule a fizzle, not both.");
  if (!fizzles && !command.spell) {
    require(!is_gap(listed), Code::illegal_move,
            "The list has no spell for these cards. Name one, or rule a fizzle.");
    return reveal(decision, pending, listed.spell);
  }

  const std::optional<Spell> ruled =
      fizzles ? std::nullopt : std::optional(spell_called(decision, *command.spell));
  reveal(decision, pending, ruled);
  if (is_gap(listed) || command.remember.value_or(false)) remember_ruling(decision, asterism, ruled);
}

}  // namespace asterism
