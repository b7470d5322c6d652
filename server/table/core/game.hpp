// What a game tells the campaign about itself. All the campaign's lists follow from these.
#pragma once

#include <optional>
#include <type_traits>

#include "base/wrappers.hpp"
#include "table/core/topic.hpp"
#include "table/core/who.hpp"

namespace asterism {

struct Character;
class Decision;
class DocumentStore;
class StateReader;
class Viewer;

/// One section of a seat's view, and the function that builds it. It is built again when a part of the state
/// that it read has changed, and only once for all the players whom it does not single out.
template <auto builder>
struct Section : std::optional<std::invoke_result_t<decltype(builder), const Viewer&>> {
  static constexpr bool omissible = true;
  static auto build(const Viewer& viewer) { return builder(viewer); }
};

template <auto check>
struct Invariant {
  static constexpr auto function = check;
};
template <auto... checks>
using InvariantList = TypeList<Invariant<checks>...>;

/// A game derives from this, and declares whichever of these it has.
struct Game {
  /// Each has a `type`, a `who` and a `decide(Decision&, const It&)`.
  using Commands = TypeList<>;
  /// Commands that the host makes from an HTTP request, and no socket may send.
  using Uploads = TypeList<>;
  /// Each has a `type`, and an `apply_to` whose parameter is the part of the state that it changes.
  using Events = TypeList<>;
  /// Each has a `type` and a `topic`, and may have a `shelf`.
  using News = TypeList<>;
  /// Each has a `type`, a `who`, an `Answer` and an `answer(const Viewer&, const DocumentStore&, const It&)`.
  using Queries = TypeList<>;
  using Documents = TypeList<>;

  // Records, whose members lie flat beside those of the other games.

  /// Each has a `tidy()`, which refuses what a DM may not choose.
  using Settings = TypeList<>;
  /// What an undo restores. Each member is a part of the state, so no two have the same type.
  using Play = TypeList<>;
  /// What an undo leaves alone, such as what has been learned. Each member is a part too.
  using Memory = TypeList<>;
  /// Kept for each character, in play or departed, and restored by an undo.
  using Standing = TypeList<>;
  /// Each member is a `Section`.
  using Sections = TypeList<>;
  /// Shown of each character that a seat sees. Each has a `static It of(const Viewer&, const Character&)`.
  using CharacterFacts = TypeList<>;

  /// Functions of parts, settings and `StandingsOf`, which refuse as `damaged`. Each runs before an entry is
  /// saved that changes one of its parameters.
  using Invariants = InvariantList<>;

  static void on_founding(Decision& /*decision*/) {}
  /// The old settings are in `decision.before()`.
  static void on_settings_change(Decision& /*decision*/) {}
  /// A character was made, or has just been hidden or shown.
  static void on_arrival(Decision& /*decision*/, const Character& /*character*/) {}
  static void on_sheet_change(Decision& /*decision*/, const Character& /*before*/,
                              const Character& /*after*/) {}
  /// A character is about to retire or fall. `on_leaving` follows.
  static void on_retiring(Decision& /*decision*/, const Character& /*character*/) {}
  /// A character is about to retire, or to be hidden or shown.
  static void on_leaving(Decision& /*decision*/, const Character& /*character*/) {}
  /// A character's seat is about to be removed, which leaves it with the DM.
  static void on_abandoned(Decision& /*decision*/, const Character& /*character*/) {}
  /// The last word on every command, an undo too: for what must follow from the state, however it came about.
  static void after_command(Decision& /*decision*/) {}
  /// Sets whichever settings describe the table to what an undo has restored.
  template <class AllSettings>
  static void follow_undo(const StateReader& /*restored*/, AllSettings& /*settings*/) {}
};

}  // namespace asterism
