// Dungeons & Decks: three cards make a spell that only the DM's secret list can name.
//
// Each folder uses only those before it: spells, core, hands, artifacts, knowledge, lore, journal,
// spell_list, party_cap, resolving, gathering, lending, mastery, rests, prep, villains, casting, legacy.
#pragma once

#include "games/magic/artifacts/commands.hpp"
#include "games/magic/artifacts/view.hpp"
#include "games/magic/casting/commands.hpp"
#include "games/magic/casting/view.hpp"
#include "games/magic/gathering/commands.hpp"
#include "games/magic/gathering/view.hpp"
#include "games/magic/hands/commands.hpp"
#include "games/magic/hands/view.hpp"
#include "games/magic/invariants.hpp"
#include "games/magic/journal/commands.hpp"
#include "games/magic/journal/view.hpp"
#include "games/magic/legacy/commands.hpp"
#include "games/magic/legacy/view.hpp"
#include "games/magic/lending/commands.hpp"
#include "games/magic/lending/view.hpp"
#include "games/magic/lore/commands.hpp"
#include "games/magic/lore/view.hpp"
#include "games/magic/mastery/commands.hpp"
#include "games/magic/mastery/view.hpp"
#include "games/magic/prep/commands.hpp"
#include "games/magic/prep/view.hpp"
#include "games/magic/resolving/commands.hpp"
#include "games/magic/resolving/view.hpp"
#include "games/magic/rests/commands.hpp"
#include "games/magic/rests/view.hpp"
#include "games/magic/spell_list/commands.hpp"
#include "games/magic/spell_list/view.hpp"
#include "games/magic/villains/commands.hpp"
#include "games/magic/villains/view.hpp"

namespace asterism {

struct MagicPlay {
  Tableau tableau;
  Casts casts;
  Rest rest;
  MarketNow market;
  Trades trades;
  Resolutions resolutions;
  Loans loans;
  Masteries masteries;
  ParcelsGiven parcels_given;
  ASTERISM_STORED(tableau, casts, rest, market, trades, resolutions, loans, masteries, parcels_given)
};

struct MagicMemory {
  Spellbook spellbook;
  Knowledge knowledge;
  Preparations preparations;
  ASTERISM_STORED(spellbook, knowledge, preparations)
};

struct MagicGame : Game {
  using Commands = Concat<HandCommands, RestCommands, CastingCommands, ResolvingCommands, ArtifactCommands,
                          SpellbookCommands, JournalCommands, LoreCommands, TypeList<GatherHand, CastCantrip>,
                          LendingCommands, LegacyCommands, VillainCommands, PrepCommands>;
  using Uploads = UploadCommands;
  using Events =
      Concat<TableauEvents, CastEvents, ResolutionEvents, TypeList<RestPut>, CommerceEvents, SpellbookEvents,
             KnowledgeEvents, LoanEvents, MasteryEvents, VillainEvents, ParcelEvents>;
  using News =
      Concat<HandNews, RestNews, CastingNews, ResolvingNews, ArtifactNews, SpellbookNews, JournalNews,
             LoreNews, TypeList<HandGathered>, LendingNews, MasteryNews, LegacyNews, VillainNews, PrepNews>;
  using Queries =
      Concat<SpellbookQueries, JournalQueries, LoreQueries, PrepQueries, TypeList<MasteryQuery, EstateQuery>>;
  using Documents = TypeList<JournalDocument, LoreDocument>;

  using Settings = TypeList<MagicSettings>;
  using Play = TypeList<MagicPlay>;
  using Memory = TypeList<MagicMemory>;
  using Standing = TypeList<Stamina, Belongings, DealOwed, RoundsSpent>;
  using Sections =
      TypeList<HandSections, RestSections, CastSections, ResolvingSections, ArtifactSections,
               GatheringSections, LendingSections, MasterySections, VillainSections, PrepSections>;
  using CharacterFacts = TypeList<StaminaFacts, CasterFacts>;
  using Invariants = InvariantList<check_spellbook, check_hit_dice, check_every_card, check_hands,
                                   check_enemies_decks, check_casts, check_resolutions, check_commerce,
                                   check_deck_layout, check_loans, check_masteries>;

  static void on_founding(Decision& decision);
  static void on_settings_change(Decision& decision);
  static void on_arrival(Decision& decision, const Character& character);
  static void on_sheet_change(Decision& decision, const Character& before, const Character& after);
  static void on_retiring(Decision& decision, const Character& character);
  static void on_leaving(Decision& decision, const Character& character);
  static void on_abandoned(Decision& decision, const Character& character);
  static void after_command(Decision& decision);
  static void follow_undo(const StateReader& restored, MagicSettings& settings);
};

}  // namespace asterism
