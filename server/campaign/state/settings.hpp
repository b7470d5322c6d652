// The choices that a DM makes for a campaign. The first value of each is the default.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "blackjack/variants.hpp"
#include "magic/caster.hpp"
#include "magic/tableau.hpp"

namespace asterism {

ASTERISM_ENUM(Switch, off, on)
ASTERISM_ENUM(Magic, hands, artifacts, both, off)
ASTERISM_ENUM(Reveal, dm, auto_)
ASTERISM_ENUM(Checks, d20, table, tarot)
ASTERISM_ENUM(Discoveries, party, caster)

struct Settings {
  Numbering numbering = Numbering::marseille;
  std::vector<std::string> attributes = usual_attributes();

  Magic magic = Magic::hands;
  SpellDecks spell_decks = SpellDecks::one;
  Switch fulcrum_guarantee = Switch::off;
  Reveal reveal = Reveal::dm;
  Checks checks = Checks::d20;
  Discoveries discoveries = Discoveries::party;
  ExtraArcana extra_arcana;

  Switch tests = Switch::on;  ///< whether the table offers Tarot Blackjack at all
  CriticalFailure critical_failure = CriticalFailure::off;
  Cards dire_majors;
  Criticals criticals = Criticals::exact;
  Aces aces = Aces::twenty;
  SuitMatch suit_match = SuitMatch::off;
  TestDecks test_decks = TestDecks::shared;
  ThemeHeading theme_heading = ThemeHeading::themes;
  std::map<Suit, std::string> themes;

  ASTERISM_SHOWN(numbering, attributes, magic, spell_decks, fulcrum_guarantee, reveal, checks, discoveries,
                 extra_arcana, tests, critical_failure, dire_majors, criticals, aces, suit_match, test_decks,
                 theme_heading, themes)

  bool has_hands() const { return magic == Magic::hands || magic == Magic::both; }
  bool has_artifacts() const { return magic == Magic::artifacts || magic == Magic::both; }
  Variants variants() const { return {numbering, criticals, critical_failure, dire_majors, aces}; }
};

}  // namespace asterism
