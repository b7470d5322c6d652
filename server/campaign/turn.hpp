// What a rule works with while it decides one command. The state is never changed here: the turn only
// writes an entry, which counts for nothing until it is on disk.
#pragma once

#include <optional>
#include <string>

#include "base/refusal.hpp"
#include "campaign/entry.hpp"
#include "campaign/state/state.hpp"
#include "tarot/chance.hpp"

namespace asterism {

class Turn {
 public:
  Turn(const State& state, const Seat& seat, Chance& chance);

  /// As it was before this turn.
  const State& state() const { return state_; }
  /// As this turn's events leave it. References into it last only until the next `record`.
  const Play& play() const { return play_ ? *play_ : state_.play; }
  /// Likewise.
  const Roster& roster() const { return roster_ ? *roster_ : state_.roster; }
  const Settings& settings() const { return roster().settings; }

  const Seat& seat() const { return seat_; }
  bool is_dm() const { return seat_.role == Role::dm; }
  Chance& chance() { return chance_; }

  /// A character that was in play as the turn began. To a player, a hidden one is not there.
  const Character& character(const CharacterId& id) const;
  /// One that this seat may act for: its own, or for the DM any.
  const Character& own_character(const CharacterId& id) const;
  /// All those in play, in the order they were made.
  std::vector<Character> characters() const;

  /// Who may know a character's secrets.
  Audience keepers_of(const Character& character) const;
  /// Who may see what a character does: everyone, unless it is hidden.
  Audience onlookers_of(const Character& character) const;

  void record(Event event);
  void announce(Audience audience, std::string text, News news);
  void announce(Announcement announcement);
  void file(Paper paper);

  /// Edits a copy of the character's standing, and records it.
  template <class Edit>
  void change_standing(const CharacterId& character, Edit edit) {
    Standing standing = play().standing(character);
    edit(standing);
    record(StandingPut{character, std::move(standing)});
  }

  Entry finish(Time now) &&;

 private:
  const State& state_;
  const Seat& seat_;
  Chance& chance_;
  std::optional<Play> play_;
  std::optional<Roster> roster_;
  Entry entry_;
};

}  // namespace asterism
