#include "games/magic/casting/learning.hpp"

#include "games/magic/core/settings.hpp"
#include "games/magic/journal/writing.hpp"
#include "games/magic/spells/spellbook.hpp"
#include "table/core/allegiance.hpp"

namespace asterism {
namespace {

SeenSpell seen_as(const Spell& spell) {
  return {spell.name, spell.level, spell.school, spell.digest, spell.purpose};
}

std::optional<SeenSpell> seen_as(const Decision& decision, const std::optional<SpellName>& spell) {
  if (!spell) return std::nullopt;
  return seen_as(spell_named(list_of(decision), spell->name));
}

std::string at(const std::optional<std::string>& target) {
  return target ? text(" at ", *target) : "";
}

std::string upside_down(const Cards& inverted) {
  return inverted.empty() ? "" : text(" Upside down in the flames: ", inverted, ".");
}

std::string story_of(const std::string& caster, const CastEnded& ended) {
  switch (ended.outcome) {
    case CastOutcome::cancelled: return text(caster, " choked it back.");
    case CastOutcome::fizzled: return text(caster, "'s cards burned, and nothing happened.");
    case CastOutcome::voided: return text(caster, " felt it gather, but it was never cast.");
    case CastOutcome::cast: break;
  }
  const std::string deed = ended.target ? text(" cast it", at(ended.target)) : " sent it harmlessly away";
  return text(caster, deed, ended.detail ? text(" (", *ended.detail, ")") : "", ".",
              upside_down(ended.inverted));
}

/// Everyone sees a fizzle for what it is.
bool all_learn_from(const Decision& decision, const Character& caster, CastOutcome outcome) {
  if (!decision.onlookers_of(caster).everyone) return false;
  return outcome == CastOutcome::fizzled ||
         (outcome == CastOutcome::cast && decision.get<MagicSettings>().discoveries == Discoveries::party);
}

/// The caster, and a lender.
std::vector<CharacterId> those_casting(const Character& caster, const std::optional<CharacterId>& lender) {
  return lender ? std::vector{caster.id, *lender} : std::vector{caster.id};
}

void glimpse(Decision& decision, Asterism asterism, const std::string& caster, const std::string& story) {
  decision.record(AsterismGlimpsed{asterism});
  write_in_journal(decision, the_party(), Subject::of(asterism), false, GlimpseLine{caster, story});
}

}  // namespace

void learn_at_reveal(Decision& decision, const Character& caster, const Cast& cast, const Spell& spell) {
  const std::string story =
      text(caster.name(), " felt it gather", cast.target ? ", aimed" : "", at(cast.target), ".");
  for (const CharacterId& learner : those_casting(caster, cast.lender)) {
    write_in_journal(decision, learner, Subject::of(cast.laying.asterism()), true,
                     SightingLine{text(cast.id.value), seen_as(spell), story});
  }
}

void learn_from_ending(Decision& decision, const Character& caster, const CastEnded& ended) {
  if (!ended.spell && ended.outcome != CastOutcome::fizzled) return;
  const SightingLine line{text(ended.cast.value), seen_as(decision, ended.spell),
                          story_of(caster.name(), ended)};
  const Subject subject = Subject::of(ended.laying.asterism());
  if (all_learn_from(decision, caster, ended.outcome))
    return write_in_journal(decision, the_party(), subject, true, line);
  for (const CharacterId& learner : those_casting(caster, ended.lender))
    write_in_journal(decision, learner, subject, true, line);
  const bool is_watched = is_enemy(decision, caster.id) && !decision.is_hidden(caster.id);
  if (is_watched && ended.outcome == CastOutcome::cast) {
    CastEnded seen = ended;
    seen.detail.reset();
    glimpse(decision, ended.laying.asterism(), caster.name(), story_of(caster.name(), seen));
  }
}

void learn_from_npc(Decision& decision, const NpcCast& cast) {
  const std::string story =
      text(capitalised(cast.caster), " cast it", at(cast.target), ".", upside_down(cast.inverted));
  if (!cast.spell) return glimpse(decision, cast.asterism, capitalised(cast.caster), story);
  write_in_journal(decision, the_party(), Subject::of(cast.asterism), true,
                   SightingLine{"", seen_as(decision, cast.spell), story});
}

}  // namespace asterism
