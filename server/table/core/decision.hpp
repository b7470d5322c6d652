// What a rule works with while it decides one command. The campaign is never changed here: a decision only
// writes an entry for the log, which counts for nothing until it is on disk.
#pragma once

#include <any>
#include <string>
#include <utility>
#include <vector>

#include "base/refusal.hpp"
#include "cards/chance.hpp"
#include "table/core/topic.hpp"
#include "table/core/viewer.hpp"

namespace asterism {

/// News of any game.
struct AnyNews {
  template <class Kind>
  requires requires { Kind::topic; }
  AnyNews(Kind news) : value(std::move(news)) {}

  std::any value;
};

/// A piece of news as one audience hears it.
struct AudienceMessage {
  Audience audience;
  std::string text;
  AnyNews news;
};

/// The messages about one happening, the fullest first. A seat hears the first whose audience it is in.
using Announcement = std::vector<AudienceMessage>;

/// Steps in a row that belong together, as a spell's rolls and the saves against it do. One undo takes them
/// all.
struct Episode {
  Token subject;
  bool goes_on = false;  ///< this step is not its first
  ASTERISM_STORED(subject, goes_on)
};

/// It reads as the state that its events leave. References into that last only until the next `record`.
class Decision : public StateReader {
 public:
  Decision(const StateReader& before, const Seat& seat, Chance& chance)
      : before_(before), seat_(seat), chance_(chance) {}

  /// The state as the command found it.
  const StateReader& before() const { return before_; }
  /// That state, as the sender may see it.
  Viewer viewer() const { return {before_, seat_}; }
  const Seat& seat() const { return seat_; }
  bool is_dm() const { return seat_.role == Role::dm; }
  Chance& chance() { return chance_; }

  /// A character that was in play before the command. To a player, a hidden one is not there.
  const Character& character(const CharacterId& id) const;
  /// One that this seat may act for: its own, one that it stands in for, or for the DM any.
  const Character& own_character(const CharacterId& id) const;
  /// The same, for what no stand-in may do.
  const Character& character_in_own_right(const CharacterId& id) const;
  /// All those in play, in the order they were made.
  std::vector<Character> characters() const;

  /// Who may know a character's secrets.
  Audience keepers_of(const Character& character) const;
  /// The same, less any stand-in: who may know its notes and guesses.
  Audience owners_of(const Character& character) const;
  /// Who may see what a character does: everyone, unless it is hidden.
  Audience onlookers_of(const Character& character) const;

  /// Takes an event that some game lists.
  virtual void record(std::any event) = 0;
  virtual void announce(Announcement announcement) = 0;
  void announce(Audience audience, std::string text, AnyNews news);
  virtual void belong_to(Episode episode) = 0;
  /// The document takes the place of any earlier one with its key.
  virtual void file(std::string key, std::any document) = 0;

  /// Edits a copy of one share of the character's standing, and records it.
  template <class Share, class Edit>
  void change_standing(const CharacterId& character, Edit edit) {
    Share share = standing<Share>(character);
    edit(share);
    put_standing(character, std::move(share));
  }
  /// Brings the character into play, if it is not.
  virtual void put_standing(const CharacterId& character, std::any share) = 0;
  /// The character departs, and its standing is left behind.
  virtual void erase_standing(const CharacterId& character) = 0;
  /// A departed character stands as it did when it left.
  virtual void restore_standing(const CharacterId& character) = 0;
  virtual void put_left_behind(const CharacterId& character, std::any share) = 0;

  // Each calls every game's hook of that name: see `Game`.
  virtual void on_arrival(const Character& character) = 0;
  virtual void on_sheet_change(const Character& before, const Character& after) = 0;
  virtual void on_retiring(const Character& character) = 0;
  virtual void on_leaving(const Character& character) = 0;
  virtual void on_abandoned(const Character& character) = 0;

 private:
  const StateReader& before_;
  const Seat& seat_;
  Chance& chance_;
};

}  // namespace asterism
