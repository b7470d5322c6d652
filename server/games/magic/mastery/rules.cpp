#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/magic/core/rest.hpp"
#include "games/magic/hands/dealing.hpp"
#include "games/magic/knowledge/subject.hpp"
#include "games/magic/mastery/commands.hpp"
#include "games/magic/mastery/practice.hpp"
#include "games/magic/mastery/state.hpp"
#include "games/magic/resolving/release.hpp"

namespace asterism {
namespace {

void master_cantrip(Decision& decision, const Character& caster, const Spell& spell) {
  const Mastery* mastery = find_in(decision.get<Masteries>(), caster.id);
  if (mastery != nullptr && contains(mastery->cantrips, spell.name)) return;
  const std::size_t had = cantrips_of(decision, caster).size();
  decision.record(CantripMastered{caster.id, spell.name});
  if (cantrips_of(decision, caster).size() == had) return;
  decision.announce(decision.keepers_of(caster),
                    text(caster.name(), " has mastered ", spell.name, ", and can cast it at will."),
                    MasteryGained{caster.id, spell.name});
}

void practise_family(Decision& decision, const Character& caster, Family family) {
  if (has_mastered(decision, caster.id, family)) return;
  decision.record(FamilyPractised{caster.id, family});
  if (!has_mastered(decision, caster.id, family)) return;
  decision.announce(decision.keepers_of(caster),
                    text(caster.name(), " has mastered ", Subject{family.focus, family.fulcrum, family.suit},
                         ", and has advantage on their checks."),
                    MasteryGained{caster.id, std::nullopt, family});
}

/// A name that is no spell is refused in the same words, so that asking says nothing of the DM's catalogue.
Spell mastered_cantrip(const Decision& decision, const Character& caster, const std::string& name) {
  const std::string asked = checked_line(name, "A spell's name", limits::name);
  for (Spell& spell : cantrips_of(decision, caster)) {
    if (spell_key(spell.name) == spell_key(asked)) return std::move(spell);
  }
  refuse(Code::illegal_move, caster.name(), " has not mastered ", asked,
         ". Only a cantrip can be mastered, by casting it from cards.");
}

}  // namespace

bool has_mastered(const StateReader& state, const CharacterId& character, Family family) {
  return casts_from(state, character, family) >= casts_to_master_a_family;
}

void practise(Decision& decision, const Character& caster, Family family, const Spell& spell) {
  if (decision.get<MagicSettings>().mastery == Switch::off || !is_caster(decision, caster)) return;
  if (spell.level == 0) master_cantrip(decision, caster, spell);
  practise_family(decision, caster, family);
}

void decide(Decision& decision, const CastCantrip& command) {
  const Character& caster = decision.own_character(command.character);
  const auto& settings = decision.get<MagicSettings>();
  require(settings.mastery == Switch::on, Code::illegal_move, "This campaign is played without mastery.");
  require_no_rest(decision);
  require_no_cast(decision, caster);
  const Spell spell = mastered_cantrip(decision, caster, command.spell);
  const std::optional<Targets> aim =
      checked_targets(decision, command.target, command.targets, decision.is_hidden(caster.id));
  require(aim.has_value(), Code::bad_request, "Name a target for the cantrip.");

  const Audience onlookers = decision.onlookers_of(caster);
  const Audience knowers =
      settings.discoveries == Discoveries::party ? onlookers : decision.keepers_of(caster);
  const CantripCast unnamed{{decision.chance().token()}, caster.id, aim->words};
  CantripCast named = unnamed;
  named.spell = SpellName::of(spell);
  const auto sentence = [&](std::string_view name) {
    return text(caster.name(), " casts ", name, " at ", aim->words, ".");
  };
  Announcement announcement{{knowers, sentence(spell.name), named}};
  if (!knowers.everyone) announcement.push_back({onlookers, sentence("a cantrip"), unnamed});
  decision.announce(std::move(announcement));
  release_spell(decision, named.cast, spell_caster(decision, caster), spell, knowers, *aim);
}

}  // namespace asterism
