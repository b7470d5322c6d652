// The games that a campaign can play. Everything else in this folder follows from their headers.
#pragma once

#include "games/blackjack/game.hpp"
#include "games/fight/game.hpp"
#include "games/magic/game.hpp"
#include "table/game.hpp"

namespace asterism {

/// Several games as one.
template <class... Each>
struct AllOf {
  using Commands = Concat<typename Each::Commands...>;
  using Uploads = Concat<typename Each::Uploads...>;
  using Events = Concat<typename Each::Events...>;
  using News = Concat<typename Each::News...>;
  using Queries = Concat<typename Each::Queries...>;
  using Documents = Concat<typename Each::Documents...>;
  using Settings = Concat<typename Each::Settings...>;
  using Play = Concat<typename Each::Play...>;
  using Memory = Concat<typename Each::Memory...>;
  using Standing = Concat<typename Each::Standing...>;
  using Sections = Concat<typename Each::Sections...>;
  using CharacterFacts = Concat<typename Each::CharacterFacts...>;
  using Invariants = Concat<typename Each::Invariants...>;

  static void on_founding(Decision& decision) { (Each::on_founding(decision), ...); }
  static void on_settings_change(Decision& decision) { (Each::on_settings_change(decision), ...); }
  static void on_arrival(Decision& decision, const Character& character) {
    (Each::on_arrival(decision, character), ...);
  }
  static void on_sheet_change(Decision& decision, const Character& before, const Character& after) {
    (Each::on_sheet_change(decision, before, after), ...);
  }
  static void on_retiring(Decision& decision, const Character& character) {
    (Each::on_retiring(decision, character), ...);
  }
  static void on_leaving(Decision& decision, const Character& character) {
    (Each::on_leaving(decision, character), ...);
  }
  static void on_abandoned(Decision& decision, const Character& character) {
    (Each::on_abandoned(decision, character), ...);
  }
  static void after_command(Decision& decision) { (Each::after_command(decision), ...); }
  template <class AllSettings>
  static void follow_undo(const StateReader& restored, AllSettings& settings) {
    (Each::follow_undo(restored, settings), ...);
  }
};

using Games = AllOf<TableRules, MagicGame, BlackjackGame, FightGame>;

}  // namespace asterism
