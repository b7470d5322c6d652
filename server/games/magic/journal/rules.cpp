// Notes in a journal, and sharing its entries.
#include <utility>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/magic/journal/commands.hpp"
#include "games/magic/journal/writing.hpp"
#include "games/magic/knowledge/listener.hpp"

namespace asterism {
namespace {

bool has_noted(const Knowledge& knowledge, const CharacterId& keeper, const Subject& subject) {
  const JournalIndex* journal = find_in(knowledge.journals, keeper);
  if (journal == nullptr) return false;
  const auto asterism = subject.asterism();
  return asterism ? journal->noted.contains(*asterism)
                  : journal->noted.count_in(subject.family()) == rank::king;
}

}  // namespace

void write_in_journal(Decision& decision, const CharacterId& keeper, const Subject& subject, bool seen,
                      JournalWords words) {
  const std::int64_t number = decision.get<Knowledge>().lines;
  decision.record(JournalWritten{keeper, subject, seen});
  decision.file(text(journal_key(keeper, subject.family()), number),
                JournalDocument{number, subject, std::move(words)});
}

void decide(Decision& decision, const WriteNote& command) {
  const Character& keeper = decision.character_in_own_right(command.character);
  check_subject(command.subject);
  const NoteLine line{
      trimmed(command.guess).empty() ? "" : checked_line(command.guess, "A guess", limits::name),
      checked_passage(command.note, "A note", limits::note), keeper.seat};
  write_in_journal(decision, keeper.id, command.subject, false, line);
  decision.announce(decision.owners_of(keeper),
                    line.guess.empty()
                        ? text(keeper.name(), " writes in the journal about ", command.subject, ".")
                        : text(keeper.name(), " guesses at ", command.subject, ": “", line.guess, "”."),
                    JournalNoted{keeper.id, command.subject});
}

void decide(Decision& decision, const ShareEntry& command) {
  const Character& teller = decision.character_in_own_right(command.character);
  const Subject& subject = command.subject;
  check_subject(subject);
  const Listener confidant = confidant_of(decision, teller, command.with);
  const bool seen =
      subject.rank && decision.before().get<Knowledge>().has_seen(teller.id, *subject.asterism());
  require(seen || has_noted(decision.before().get<Knowledge>(), teller.id, subject), Code::not_found,
          teller.name(), "'s journal has nothing on ", subject, ".");
  write_in_journal(decision, confidant.id, subject, seen, ToldLine{teller.id, teller.name(), teller.seat});
  write_in_journal(decision, teller.id, subject, seen, SharedLine{confidant.name});
  // An entry with no spell in it is all guesses and notes, which no stand-in hears of.
  const Audience told =
      seen || !command.with ? confidant.audience : decision.owners_of(decision.character(*command.with));
  decision.announce(decision.owners_of(teller) + told,
                    text(teller.name(), " shows ", confidant.name, " a journal entry on ", subject, "."),
                    JournalShared{teller.id, subject, command.with});
}

void decide(Decision& decision, const DismissNotes& command) {
  const Character& keeper = decision.character_in_own_right(command.character);
  check_subject(command.subject);
  write_in_journal(decision, keeper.id, command.subject, false, DismissalLine{});
  decision.announce(decision.owners_of(keeper),
                    text(keeper.name(), " strikes out what others thought of ", command.subject, "."),
                    JournalNoted{keeper.id, command.subject});
}

}  // namespace asterism
