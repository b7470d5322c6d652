#include <set>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/magic/artifacts/commands.hpp"
#include "games/magic/artifacts/goods.hpp"
#include "games/magic/hands/dealing.hpp"
#include "games/magic/journal/writing.hpp"
#include "games/magic/legacy/commands.hpp"

namespace asterism {
namespace {

const Character& heir_in_sight(const Decision& decision, const CharacterId& id) {
  const Character& heir = decision.character(id);
  require(!decision.is_hidden(id), Code::illegal_move, "Show ", heir.name(), " to the players first.");
  return heir;
}

bool left_hidden(const Decision& decision, const Character& departed) {
  return decision.left_behind<Visibility>(departed.id)->hidden;
}

void take_from_estate(Decision& decision, const Character& departed, const Goods& goods) {
  Belongings left = *decision.left_behind<Belongings>(departed.id);
  require_held(left.satchel, goods.cards, text(departed.name(), "'s satchel"));
  require(goods.gold <= left.gold, Code::illegal_move, departed.name(), " did not leave ", goods.gold,
          " gold.");
  for (const Card card : goods.cards) erase_one(left.satchel, card);
  left.gold -= goods.gold;
  decision.put_left_behind(departed.id, left);
}

/// The index cannot tell a note on a family from notes on all 14 of it, so that counts as both.
std::set<Subject> subjects_in(const JournalIndex& journal, bool with_notes) {
  std::set<Subject> subjects;
  for (const Asterism asterism : journal.seen.asterisms()) subjects.insert(Subject::of(asterism));
  if (!with_notes) return subjects;
  for (const Asterism asterism : journal.noted.asterisms()) {
    Subject subject = Subject::of(asterism);
    subjects.insert(subject);
    subject.rank.reset();
    if (journal.noted.count_in(subject.family()) == rank::king) subjects.insert(subject);
  }
  return subjects;
}

}  // namespace

void decide(Decision& decision, const PassOnGoods& command) {
  require_artifacts(decision);
  const Character& departed = decision.viewer().departed(command.from);
  const Character& heir = heir_in_sight(decision, command.to);
  const Goods& goods = command.goods;
  checked_number(goods.gold, "A sum of gold", 0, limits::gold);
  require(!goods.empty(), Code::bad_request, "Pick at least one card, or some gold.");
  take_from_estate(decision, departed, goods);
  give_goods(decision, heir, goods);

  const bool is_stranger = left_hidden(decision, departed);
  const std::string source = is_stranger ? "" : text(" from what ", departed.name(), " left");
  const Audience knowers =
      decision.keepers_of(heir) + (is_stranger ? dm_alone() : dm_and(decision.roster().seat(departed.seat)));
  const int count = static_cast<int>(goods.cards.size());
  std::vector<std::string> outline;
  if (count > 0) outline.push_back(counted(count, "enchanted card", "enchanted cards"));
  if (goods.gold > 0) outline.emplace_back("some gold");
  decision.announce({{knowers, text(heir.name(), " takes ", goods, source, "."),
                      SatchelChanged{heir.id, count, goods.cards}},
                     {everyone(), text(heir.name(), " takes ", listed(outline), source, "."),
                      SatchelChanged{heir.id, count}}});
}

void decide(Decision& decision, const PassOnJournal& command) {
  const Character& departed = decision.viewer().departed(command.from);
  const Character& heir = heir_in_sight(decision, command.to);
  require(!left_hidden(decision, departed), Code::illegal_move, "The players never knew of ", departed.name(),
          ", and the journal would give that name away.");
  const auto& knowledge = decision.before().get<Knowledge>();
  if (const JournalIndex* journal = find_in(knowledge.journals, departed.id)) {
    // No seat wrote under an empty id, so that opens no note.
    const ToldLine told{departed.id, departed.name(), command.notes ? departed.seat : SeatId{}};
    for (const Subject& subject : subjects_in(*journal, command.notes)) {
      const bool seen = subject.rank && journal->seen.contains(*subject.asterism());
      write_in_journal(decision, heir.id, subject, seen, told);
    }
  }
  for (LoreIndex page : knowledge.lore) {
    if (page.holders.contains(departed.id) && page.holders.insert(heir.id).second)
      decision.record(LorePut{page});
  }
  decision.announce(everyone(), text(heir.name(), " inherits ", departed.name(), "'s journal and lore."),
                    JournalInherited{heir.id, departed.id});
}

}  // namespace asterism
