#include "games/magic/party_cap/following.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "games/magic/core/settings.hpp"
#include "games/magic/spell_list/commands.hpp"
#include "games/magic/spell_list/taught.hpp"
#include "games/magic/spells/spellbook.hpp"
#include "table/core/allegiance.hpp"

namespace asterism {
namespace {

int cap_for_party(const StateReader& state) {
  const auto& settings = state.get<MagicSettings>();
  if (settings.party_cap == Switch::off || !settings.has_hands()) return highest_spell_level;
  const Roster& roster = state.roster();
  // Round a real deck, a DM alone at the laptop may keep the whole party's sheets.
  const bool dm_holds_party = uses_real_cards(state) && find_where(roster.seats, [](const Seat& seat) {
                                                          return seat.role == Role::player;
                                                        }) == nullptr;
  int highest = 1;
  for (const Character& character : roster.characters) {
    const bool is_npc =
        !dm_holds_party && character.seat == roster.dm().id && !contains(roster.dms_own, character.id);
    if (is_npc || !state.is_in_play(character.id) || state.is_hidden(character.id)) continue;
    if (hand_max(character.sheet) > 0 && !is_enemy(state, character.id))
      highest = std::max(highest, character.sheet.level);
  }
  return std::min((highest + 1) / 2 + 1, highest_spell_level);
}

SpellList capped_at(int cap, const SpellList& before, const Taught& taught) {
  SpellList after = before;
  after.party_cap = cap;
  after = with_taught_kept(std::move(after), before, taught);
  // No DM is asked before this change, so a hint that no other spell can keep true keeps its whole family.
  AsterismSet families;
  for (const FamilyClaim& hint : taught.hints) {
    if (!is_true(hint, after)) families.insert(hint.family);
  }
  keep_named(after, before, families);
  return after;
}

}  // namespace

void follow_the_party(Decision& decision) {
  const SpellList& list = decision.get<Spellbook>().list;
  const int cap = cap_for_party(decision);
  if (cap == list.party_cap) return;
  decision.record(ListWritten{change_between(list, capped_at(cap, list, taught_in(decision)))});
  decision.announce(dm_alone(),
                    cap == highest_spell_level ? "The party's level no longer caps spells."
                                               : text("The level cap follows the party to level ", cap, "."),
                    ListChanged{});
}

}  // namespace asterism
