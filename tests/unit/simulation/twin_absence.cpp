#include "simulation/twin_absence.hpp"

#include "simulation/arbitrary.hpp"

namespace asterism {

void add_hidden_absences(const State& state, const Watched& watched,
                         const std::function<void(const Command&)>& attempt) {
  attempt(WriteEveningNotes{first_evening, false, "A twin's plot."});
  for (const Character& character : watched.before.roster.characters) {
    // Sharing would pass the note on, or be allowed by it.
    const bool may_pass_on = holds_alternative<ShareEntry>(watched.move.command);
    if (!may_pass_on && watched.is_ours(character.id) && !watched.is_our_own(character.id))
      attempt(WriteNote{character.id, {Major::fool, Major::sun, Suit::cups, 2}, "A twin's hunch."});
  }
  attempt(CreateCharacter{.name = "Ghost", .hidden = true});
  const Character ghost = state.roster.characters.back();
  if (ghost.name() == "Ghost") attempt(RetireCharacter{ghost.id, true});
}

}  // namespace asterism
