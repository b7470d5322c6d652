// From laying the cards to naming the spell.
#include "base/limits.hpp"
#include "games/fight/core/fighter.hpp"
#include "games/magic/artifacts/goods.hpp"
#include "games/magic/casting/commands.hpp"
#include "games/magic/casting/inversion.hpp"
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
#include "games/magic/spells/limits.hpp"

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

SpellCaster npc_caster(const Decision& decision, const CastAsNpc& command, const NpcCast& cast) {
  SpellCaster caster{.name = cast.caster,
                     .hidden = cast.secret,
                     .figures = {.level = 5, .modifier = 3, .attack = 5, .dc = 13}};
  if (command.fighter) {
    const Fighter fighter = fighter_seen(decision.viewer(), *command.fighter);
    if (fighter.character) caster.figures = caster_figures(decision.character(*fighter.character).sheet);
    // All would see it in play on someone in sight.
    if (fighter.hidden || !cast.secret) caster.fighter = fighter.id;
  }
  CasterFigures& figures = caster.figures;
  if (command.level) figures.level = checked_number(*command.level, "A caster's level", 1, limits::level);
  if (command.dc) {
    constexpr int base_dc = 8;
    figures.dc = checked_number(*command.dc, "A save DC", 1, limits::spell_dc);
    figures.attack = figures.dc - base_dc;
    figures.modifier = figures.attack - proficiency_bonus(figures.level);
  }
  return caster;
}

}  // namespace

void decide(Decision& decision, const BeginCast& command) {
  const Character& caster = decision.own_character(command.character);
  require(decision.get<MagicSettings>().magic != Magic::off, Code::illegal_move,
          "This campaign is played without magic.");
  require_no_rest(decision);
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

void decide(Decision& decision, const CastAsNpc& command) {
  require(decision.get<MagicSettings>().magic != Magic::off, Code::illegal_move,
          "This campaign is played without magic.");
  const Spell spell = spell_called(decision, command.spell);
  const std::vector<Asterism> choices = asterisms_of(list_of(decision), spell.name);
  const std::optional<Bar> bar = SpellLimits(list_of(decision)).bar_on(spell.name);
  require(!choices.empty(), Code::not_found, "No asterism in your list casts ", spell.name,
          bar ? text(": it ", *bar, ".") : ".");
  const Asterism asterism = choices[decision.chance().below(static_cast<std::uint32_t>(choices.size()))];
  const Laying laying{asterism.focus, asterism.fulcrum, asterism.cathexis};

  NpcCast unnamed{.caster = checked_line(command.caster, "A caster's name", limits::name),
                  .asterism = asterism,
                  .inverted = inverted_by(list_of(decision), laying, spell),
                  .withheld = command.withheld.value_or(false),
                  .secret = command.secret.value_or(false),
                  .cast = CastId{decision.chance().token()}};
  const std::optional<Targets> aim =
      checked_targets(decision, command.target, command.targets, unnamed.secret);
  if (aim) unnamed.target = aim->words;
  NpcCast named = unnamed;
  named.spell = SpellName::of(spell);
  const auto sentence = [&](std::string_view name) {
    return text(named.caster, " lays ", laying, ", and casts ", name,
                named.target ? text(" at ", *named.target) : "", ".");
  };

  const bool is_named = !named.secret && !named.withheld;
  if (named.secret) {
    decision.announce(dm_alone(), text("In secret: ", sentence(spell.name)), named);
  } else if (named.withheld) {
    decision.announce(
        {{dm_alone(), sentence(spell.name), named}, {everyone(), sentence("a spell"), unnamed}});
  } else {
    decision.announce(everyone(), sentence(spell.name), named);
    learn_from_npc(decision, named);
  }
  release_spell(decision, named.cast.value(), npc_caster(decision, command, named), spell,
                is_named ? everyone() : dm_alone(), aim.value_or(Targets()));
}

}  // namespace asterism
