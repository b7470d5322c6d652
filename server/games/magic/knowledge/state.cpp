#include "games/magic/knowledge/state.hpp"

#include "base/containers.hpp"
#include "base/refusal.hpp"

namespace asterism {

bool Knowledge::has_seen(const CharacterId& reader, Asterism asterism) const {
  const auto is_in = [&](const CharacterId& keeper) {
    const JournalIndex* journal = find_in(journals, keeper);
    return journal != nullptr && journal->seen.contains(asterism);
  };
  return is_in(reader) || is_in(the_party());
}

void JournalWritten::apply_to(Knowledge& knowledge) const {
  require(subject.is_well_formed(), Code::damaged, "A journal speaks of cards that make no asterism.");
  JournalIndex& journal = knowledge.journals[keeper];
  if (const auto asterism = subject.asterism()) {
    (seen ? journal.seen : journal.noted).insert(*asterism);
  } else {
    journal.noted.insert(subject.family());
  }
  ++knowledge.lines;
}

void AsterismGlimpsed::apply_to(Knowledge& knowledge) const {
  require(asterism.is_well_formed(), Code::damaged, "A journal speaks of cards that make no asterism.");
  knowledge.glimpsed.insert(asterism);
}

void LorePut::apply_to(Knowledge& knowledge) const {
  for (const Claim& claim : page.claims) {
    require(is_well_formed(claim), Code::damaged, "A clue speaks of cards that make no asterism.");
  }
  knowledge.lore.put(page);
}

void LoreErased::apply_to(Knowledge& knowledge) const {
  knowledge.lore.erase(page);
}

void CasterSchooled::apply_to(Knowledge& knowledge) const {
  knowledge.schooled.insert(character);
}

}  // namespace asterism
