#include "campaign/discovery/state.hpp"

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "campaign/discovery/events.hpp"

namespace asterism {

bool Knowledge::has_seen(const CharacterId& reader, Asterism asterism) const {
  const auto is_in = [&](const CharacterId& keeper) {
    const JournalIndex* journal = find_in(journals, keeper);
    return journal != nullptr && journal->seen.contains(asterism);
  };
  return is_in(reader) || is_in(the_party());
}

Parts apply(Knowledge& knowledge, const JournalWritten& event) {
  require(event.subject.is_well_formed(), Code::damaged, "A journal speaks of cards that make no asterism.");
  JournalIndex& journal = knowledge.journals[event.keeper];
  if (const auto asterism = event.subject.asterism()) {
    (event.seen ? journal.seen : journal.noted).insert(*asterism);
  } else {
    journal.noted.insert(event.subject.family());
  }
  ++knowledge.lines;
  return Parts::knowledge;
}

Parts apply(Knowledge& knowledge, const LorePut& event) {
  for (const Claim& claim : event.page.claims) {
    require(is_well_formed(claim), Code::damaged, "A clue speaks of cards that make no asterism.");
  }
  put_by_id(knowledge.lore, event.page);
  return Parts::knowledge;
}

Parts apply(Knowledge& knowledge, const LoreErased& event) {
  erase_by_id(knowledge.lore, event.page);
  return Parts::knowledge;
}

Parts apply(Knowledge& knowledge, const CasterSchooled& event) {
  knowledge.schooled.insert(event.character);
  return Parts::knowledge;
}

}  // namespace asterism
