// The DM casts for someone who holds no cards.
#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/fight/core/fighter.hpp"
#include "games/fight/core/state.hpp"
#include "games/magic/casting/commands.hpp"
#include "games/magic/casting/inversion.hpp"
#include "games/magic/casting/learning.hpp"
#include "games/magic/core/caster.hpp"
#include "games/magic/core/settings.hpp"
#include "games/magic/resolving/release.hpp"
#include "games/magic/spells/limits.hpp"
#include "games/magic/spells/spellbook.hpp"
#include "games/magic/villains/signatures.hpp"

namespace asterism {
namespace {

Showing showing_of(const CastAsNpc& command) {
  if (command.secret.value_or(false)) return Showing::secret;
  return command.withheld.value_or(false) ? Showing::withheld : Showing::named;
}

/// Foes of one kind share their spells, unless one has its own.
Villain villain_casting(const Decision& decision, const CastAsNpc& command, const std::string& name) {
  const Foe* foe = command.fighter ? find_by_id(decision.get<Foes>(), *command.fighter) : nullptr;
  const bool goes_by_kind =
      foe != nullptr && villain_called(decision.get<Preparations>().villains, name) == nullptr;
  Villain villain = villain_or_new(decision, goes_by_kind ? foe->kind : name);
  if (command.level) villain.level = checked_number(*command.level, "A caster's level", 1, limits::level);
  if (command.dc) villain.dc = checked_number(*command.dc, "A save DC", 1, limits::spell_dc);
  return villain;
}

SpellCaster npc_caster(const Decision& decision, const CastAsNpc& command, const std::string& name,
                       const Villain& villain) {
  const bool secret = showing_of(command) == Showing::secret;
  SpellCaster caster{
      .name = name, .hidden = secret, .figures = {.level = 5, .modifier = 3, .attack = 5, .dc = 13}};
  if (command.fighter) {
    const Fighter fighter = fighter_seen(decision.viewer(), *command.fighter);
    if (fighter.character) caster.figures = caster_figures(decision.character(*fighter.character).sheet);
    // All would see it in play on someone in sight.
    if (fighter.hidden || !secret) caster.fighter = fighter.id;
    caster.hidden = secret || fighter.hidden;
  }
  CasterFigures& figures = caster.figures;
  figures.level = villain.level.value_or(figures.level);
  if (villain.dc) {
    constexpr int base_dc = 8;
    figures.dc = *villain.dc;
    figures.attack = figures.dc - base_dc;
    figures.modifier = figures.attack - proficiency_bonus(figures.level);
  }
  return caster;
}

std::string npc_sentence(const NpcCast& cast) {
  const auto [focus, fulcrum, cathexis] = cast.asterism;
  return text(cast.caster, " lays ", Laying{focus, fulcrum, cathexis}, ", and casts ",
              cast.spell ? cast.spell->name : "a spell", cast.target ? text(" at ", *cast.target) : "", ".");
}

/// Tells the table as much of the cast as it may know, and writes that in the party's journal.
void show_npc_cast(Decision& decision, const NpcCast& cast) {
  if (cast.secret) return decision.announce(dm_alone(), text("In secret: ", npc_sentence(cast)), cast);
  NpcCast seen = cast;
  if (cast.withheld) seen.spell.reset();
  if (cast.unseen) seen.caster = "Someone unseen";
  Announcement announcement;
  if (cast.withheld || cast.unseen)
    announcement.push_back({dm_alone(), text(cast.unseen ? "Unseen: " : "", npc_sentence(cast)), cast});
  announcement.push_back({everyone(), npc_sentence(seen), seen});
  decision.announce(std::move(announcement));
  learn_from_npc(decision, seen);
}

}  // namespace

void decide(Decision& decision, const CastAsNpc& command) {
  require(decision.get<MagicSettings>().magic != Magic::off, Code::illegal_move,
          "This campaign is played without magic.");
  const SpellList& list = list_of(decision);
  const Spell spell = spell_named(list, checked_line(command.spell, "A spell's name", limits::name));
  const std::string name = checked_line(command.caster, "A caster's name", limits::name);
  const Villain villain = villain_casting(decision, command, name);
  const Signature signature{spell.name, cards_of(decision, villain, spell.name), showing_of(command)};
  const SpellCaster caster = npc_caster(decision, command, name, villain);
  const auto [focus, fulcrum, cathexis] = signature.asterism;

  const CastId id{decision.chance().token()};
  NpcCast cast{.caster = name,
               .asterism = signature.asterism,
               .spell = SpellName::of(spell),
               .inverted = inverted_by(list, {focus, fulcrum, cathexis}, spell),
               .withheld = command.withheld.value_or(false),
               .secret = signature.showing == Showing::secret,
               .cast = id};
  if (caster.hidden && !cast.secret) cast.unseen = true;
  const std::optional<Targets> aim = checked_targets(decision, command.target, command.targets, cast.secret);
  if (aim) cast.target = aim->words;

  show_npc_cast(decision, cast);
  remember_signature(decision, villain, signature);
  release_spell(decision, id, caster, spell, signature.showing == Showing::named ? everyone() : dm_alone(),
                aim.value_or(Targets()));
}

}  // namespace asterism
