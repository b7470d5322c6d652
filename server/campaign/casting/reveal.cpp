// From laying the cards to naming the spell.
#include "base/limits.hpp"
#include "campaign/artifacts/goods.hpp"
#include "campaign/casting/commands.hpp"
#include "campaign/casting/pending.hpp"
#include "campaign/discovery/hooks.hpp"
#include "campaign/hands/dealing.hpp"
#include "campaign/spellbook/hooks.hpp"
#include "magic/inversion.hpp"

namespace asterism {
namespace {

void lay_from_hand(Turn& turn, const Character& caster, const Cast& cast) {
  require_hands(turn);
  require(cast.target.has_value(), Code::bad_request, "Name a target before laying the cards.");
  require_held(hand_of(turn, caster), cast.laying.cards(), text(caster.name(), "'s hand"));
  check_corners(cast.laying, innate_arcana(caster.sheet, turn.settings().extra_arcana));
  turn.record(CardsMoved{cast.laying.cards(), Place::hand(caster.id), Place::laid(caster.id)});
}

void lay_from_satchel(Turn& turn, const Character& caster, const Cast& cast) {
  require_artifacts(turn);
  require(!cast.target, Code::bad_request, "An artifact's target is picked once the spell is known.");
  require(!cast.laying.focus_as && !cast.laying.fulcrum_as, Code::illegal_move,
          "An artifact is only ever itself, and cannot stand in for innate arcana.");
  take_goods(turn, caster, {.cards = cast.laying.cards()});
  check_corners(cast.laying, {});
}

/// With no spell, the cast fizzles.
void reveal(Turn& turn, Pending pending, const std::optional<Spell>& spell) {
  const Character& caster = pending.caster;
  Cast& cast = pending.cast;
  // Not when the cards are laid, since until now the caster could take it all back.
  if (cast.source == Source::hand && turn.play().standing(caster.id).free_refill) {
    turn.change_standing(caster.id, [](Standing& standing) { standing.free_refill = false; });
  }
  if (!spell) return fizzle(turn, pending);

  cast.stage = Stage::revealed;
  cast.spell = spell->name;
  cast.new_discovery = !knows(turn.state(), caster.id, cast.laying.asterism());
  turn.record(CastPut{cast});
  turn.announce({{turn.keepers_of(caster), text(spell->name, " gathers inside ", caster.name(), "."),
                  CastRevealed{cast.id, caster.id, SpellName::of(*spell)}},
                 {turn.onlookers_of(caster), text("A spell gathers inside ", caster.name(), "."),
                  CastRevealed{cast.id, caster.id}}});
  learn_at_reveal(turn, caster, cast, *spell);
}

bool is_gap(const Casting& listed) {
  return !listed.spell && !listed.fizzle;
}

Spell spell_called(const Turn& turn, const std::string& name) {
  return spell_named(turn.state().spellbook.list, checked_line(name, "A spell's name", limits::name));
}

}  // namespace

void decide(Turn& turn, const BeginCast& command) {
  const Character& caster = turn.own_character(command.character);
  require(turn.settings().magic != Magic::off, Code::illegal_move, "This campaign is played without magic.");
  require(!turn.play().rest, Code::wrong_stage, "Nobody casts during a rest.");
  require_no_cast(turn, caster);

  Cast cast{
      .id = {turn.chance().token()},
      .character = caster.id,
      .source = command.source.value_or(turn.settings().has_hands() ? Source::hand : Source::satchel),
      .laying = {command.focus, command.fulcrum, command.cathexis, command.focus_as, command.fulcrum_as}};
  if (command.target) cast.target = checked_target(*command.target);
  cast.source == Source::hand ? lay_from_hand(turn, caster, cast) : lay_from_satchel(turn, caster, cast);
  turn.record(CastPut{cast});
  turn.announce(turn.onlookers_of(caster),
                cast.target ? text(caster.name(), " aims at ", *cast.target, " and lays ", cast.laying, ".")
                            : text(caster.name(), " takes out ", cast.laying, ", and speaks their names."),
                CastBegan{cast.id, caster.id, cast.laying, cast.target});

  if (turn.settings().reveal == Reveal::dm) return;
  const Casting listed = casts_now(turn.state().spellbook.list, cast.laying.asterism());
  if (!is_gap(listed)) reveal(turn, {cast, caster}, listed.spell);
}

void decide(Turn& turn, const RevealCast& command) {
  const Pending pending = pending_cast(turn, command.cast, command.stage, {Stage::laid});
  const Asterism asterism = pending.cast.laying.asterism();
  const Casting listed = casts_now(turn.state().spellbook.list, asterism);
  const bool fizzles = command.fizzle.value_or(false);
  require(!fizzles || !command.spell, Code::bad_request, "Name a spell or rule a fizzle, not both.");
  if (!fizzles && !command.spell) {
    require(!is_gap(listed), Code::illegal_move,
            "The list has no spell for these cards. Name one, or rule a fizzle.");
    return reveal(turn, pending, listed.spell);
  }

  const std::optional<Spell> ruled =
      fizzles ? std::nullopt : std::optional(spell_called(turn, *command.spell));
  reveal(turn, pending, ruled);
  if (is_gap(listed) || command.remember.value_or(false)) remember_ruling(turn, asterism, ruled);
}

void decide(Turn& turn, const CastAsNpc& command) {
  require(turn.settings().magic != Magic::off, Code::illegal_move, "This campaign is played without magic.");
  const Spell spell = spell_called(turn, command.spell);
  const std::vector<Asterism> choices = asterisms_of(turn.state().spellbook.list, spell.name);
  require(!choices.empty(), Code::not_found, "No asterism in your list casts ", spell.name, ".");
  const Asterism asterism = choices[turn.chance().below(static_cast<std::uint32_t>(choices.size()))];
  const Laying laying{asterism.focus, asterism.fulcrum, asterism.cathexis};

  NpcCast unnamed{.caster = checked_line(command.caster, "A caster's name", limits::name),
                  .asterism = asterism,
                  .inverted = inverted_by(turn.state().spellbook.list, laying, spell),
                  .withheld = command.withheld.value_or(false),
                  .secret = command.secret.value_or(false)};
  if (command.target) unnamed.target = checked_target(*command.target);
  NpcCast named = unnamed;
  named.spell = SpellName::of(spell);
  const auto sentence = [&](std::string_view name) {
    return text(named.caster, " lays ", laying, ", and casts ", name,
                named.target ? text(" at ", *named.target) : "", ".");
  };

  if (named.secret) return turn.announce(dm_alone(), text("In secret: ", sentence(spell.name)), named);
  if (named.withheld) {
    return turn.announce(
        {{dm_alone(), sentence(spell.name), named}, {everyone(), sentence("a spell"), unnamed}});
  }
  turn.announce(everyone(), sentence(spell.name), named);
  learn_from_npc(turn, named);
}

}  // namespace asterism
