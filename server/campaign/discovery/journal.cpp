// How journals fill: by themselves as spells are cast, and by their keepers' notes and sharing.
#include <utility>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "campaign/discovery/commands.hpp"
#include "campaign/discovery/hooks.hpp"
#include "campaign/discovery/listener.hpp"

namespace asterism {
namespace {

/// A turn writes at most one line in any one journal, so the count before it makes the key unique.
void write(Turn& turn, const CharacterId& keeper, const Subject& subject, bool seen, JournalWords words) {
  const std::int64_t number = turn.state().knowledge.lines;
  turn.record(JournalWritten{keeper, subject, seen});
  turn.file({.key = text(journal_key(keeper, subject.family()), number),
             .body = JournalPaper{number, subject, std::move(words)}});
}

SeenSpell seen_as(const Spell& spell) {
  return {spell.name, spell.level, spell.school, spell.digest};
}

std::optional<SeenSpell> seen_as(const Turn& turn, const std::optional<SpellName>& spell) {
  if (!spell) return std::nullopt;
  return seen_as(spell_named(turn.state().spellbook.list, spell->name));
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
bool all_learn_from(const Turn& turn, const Character& caster, CastOutcome outcome) {
  if (!turn.onlookers_of(caster).everyone) return false;
  return outcome == CastOutcome::fizzled ||
         (outcome == CastOutcome::cast && turn.settings().discoveries == Discoveries::party);
}

bool has_noted(const Knowledge& knowledge, const CharacterId& keeper, const Subject& subject) {
  const JournalIndex* journal = find_in(knowledge.journals, keeper);
  if (journal == nullptr) return false;
  const auto asterism = subject.asterism();
  return asterism ? journal->noted.contains(*asterism)
                  : journal->noted.count_in(subject.family()) == rank::king;
}

}  // namespace

bool knows(const State& state, const CharacterId& character, Asterism asterism) {
  return state.knowledge.has_seen(character, asterism);
}

void learn_at_reveal(Turn& turn, const Character& caster, const Cast& cast, const Spell& spell) {
  const std::string story =
      text(caster.name(), " felt it gather", cast.target ? ", aimed" : "", at(cast.target), ".");
  write(turn, caster.id, Subject::of(cast.laying.asterism()), true,
        SightingLine{text(cast.id.value), seen_as(spell), story});
}

void learn_from_ending(Turn& turn, const Character& caster, const CastEnded& ended) {
  if (!ended.spell && ended.outcome != CastOutcome::fizzled) return;
  write(turn, all_learn_from(turn, caster, ended.outcome) ? the_party() : caster.id,
        Subject::of(ended.laying.asterism()), true,
        SightingLine{text(ended.cast.value), seen_as(turn, ended.spell), story_of(caster.name(), ended)});
}

void learn_from_npc(Turn& turn, const NpcCast& cast) {
  const std::string story =
      text(capitalised(cast.caster), " cast it", at(cast.target), ".", upside_down(cast.inverted));
  write(turn, the_party(), Subject::of(cast.asterism), true,
        SightingLine{"", seen_as(turn, cast.spell), story});
}

void decide(Turn& turn, const WriteNote& command) {
  const Character& keeper = turn.own_character(command.character);
  check_subject(command.subject);
  const NoteLine line{
      trimmed(command.guess).empty() ? "" : checked_line(command.guess, "A guess", limits::name),
      checked_passage(command.note, "A note", limits::note)};
  write(turn, keeper.id, command.subject, false, line);
  turn.announce(turn.keepers_of(keeper),
                line.guess.empty()
                    ? text(keeper.name(), " writes in the journal about ", command.subject, ".")
                    : text(keeper.name(), " guesses at ", command.subject, ": “", line.guess, "”."),
                JournalNoted{keeper.id, command.subject});
}

void decide(Turn& turn, const ShareEntry& command) {
  const Character& teller = turn.own_character(command.character);
  const Subject& subject = command.subject;
  check_subject(subject);
  const Listener confidant = confidant_of(turn, teller, command.with);
  const bool seen = subject.rank && knows(turn.state(), teller.id, *subject.asterism());
  require(seen || has_noted(turn.state().knowledge, teller.id, subject), Code::not_found, teller.name(),
          "'s journal has nothing on ", subject, ".");
  write(turn, confidant.id, subject, seen, ToldLine{teller.id, teller.name()});
  write(turn, teller.id, subject, seen, SharedLine{confidant.name});
  turn.announce(turn.keepers_of(teller) + confidant.audience,
                text(teller.name(), " shows ", confidant.name, " a journal entry on ", subject, "."),
                JournalShared{teller.id, subject, command.with});
}

}  // namespace asterism
