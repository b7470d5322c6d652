// A campaign's choices for tarot magic. The first value of each is the default.
#pragma once

#include "games/magic/core/caster.hpp"
#include "table/core/settings.hpp"

namespace asterism {

ASTERISM_ENUM(Magic, hands, artifacts, both, off)
ASTERISM_ENUM(SpellDecks, one, two, per_caster)
ASTERISM_ENUM(Reveal, dm, auto_)
ASTERISM_ENUM(Checks, d20, table, tarot)
ASTERISM_ENUM(Discoveries, party, caster)

struct MagicSettings {
  Magic magic = Magic::hands;
  SpellDecks spell_decks = SpellDecks::one;
  Switch fulcrum_guarantee = Switch::off;
  Reveal reveal = Reveal::dm;
  Checks checks = Checks::d20;
  Discoveries discoveries = Discoveries::party;
  ExtraArcana extra_arcana;
  // House rules, for a weekly game.
  Switch gathering = Switch::off;
  Switch lending = Switch::off;
  Switch mastery = Switch::off;
  Switch party_cap = Switch::off;
  ASTERISM_SHOWN(magic, spell_decks, fulcrum_guarantee, reveal, checks, discoveries, extra_arcana, gathering,
                 lending, mastery, party_cap)

  bool has_hands() const { return magic == Magic::hands || magic == Magic::both; }
  bool has_artifacts() const { return magic == Magic::artifacts || magic == Magic::both; }

  void tidy() const;
};

/// Whether the app keeps the hands and piles. With real cards, casters hold their own.
bool deals_hands(const StateReader& state);

}  // namespace asterism
