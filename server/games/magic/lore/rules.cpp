// Pages of lore: a caster's first, and those that the DM writes and hands out.
#include <utility>

#include "base/containers.hpp"
#include "games/magic/core/reach.hpp"
#include "games/magic/hands/commands.hpp"
#include "games/magic/hands/dealing.hpp"
#include "games/magic/knowledge/limits.hpp"
#include "games/magic/knowledge/listener.hpp"
#include "games/magic/lore/blots.hpp"
#include "games/magic/lore/commands.hpp"
#include "games/magic/lore/documents.hpp"
#include "games/magic/lore/starting.hpp"
#include "games/magic/spells/spellbook.hpp"

namespace asterism {
namespace {

LoreReader reader_for(const Decision& decision, const Character& character, LoreVoice voice) {
  LoreReader reader{voice, innate_arcana(character.sheet, decision.get<MagicSettings>().extra_arcana), {}};
  if (const Hand* hand = find_in(decision.get<Tableau>().hands, character.id)) {
    for (const Laying& laying : layings_in_reach(hand->cards, reader.innate))
      reader.castable.push_back(laying.asterism());
  }
  return reader;
}

/// A page meant for nobody dwells on its author's own arcana.
LoreReader any_reader(LoreVoice voice) {
  const CasterClass* author = caster_class(name_of(voice));
  return {voice, author == nullptr ? Cards{} : Cards{author->innate}, {}};
}

void put(Decision& decision, LoreIndex index, LorePage page) {
  index.title = page.title;
  index.claims.clear();
  for (const Clue& clue : page.clues) {
    if (clue.claim) index.claims.push_back(*clue.claim);
  }
  decision.file(lore_key(index.id), LoreDocument{std::move(page)});
  decision.record(LorePut{std::move(index)});
}

/// Starting pages are not counted, so that a new caster always gets one.
void add_unheld(Decision& decision, const LorePage& page) {
  const Knowledge& knowledge = decision.before().get<Knowledge>();
  require(knowledge.lore.size() < limits::lore_pages + knowledge.schooled.size(), Code::limit_reached,
          "A campaign holds ", limits::lore_pages,
          " pages of lore beside its casters' own. Destroy one first.");
  const LoreId id{decision.chance().token()};
  put(decision, {.id = id}, page);
  decision.announce(dm_alone(), text("The DM prepares a page of lore: ", page.title, "."), LoreWritten{id});
}

/// To a player, a page that their character does not hold is not there.
const LoreIndex& page_of(const Decision& decision, const LoreId& id, const Character* reader = nullptr) {
  const LoreIndex* page = find_by_id(decision.before().get<Knowledge>().lore, id);
  if (page == nullptr || (reader != nullptr && !page->is_open_to(reader->id))) {
    refuse(Code::not_found, "There is no such page of lore.");
  }
  return *page;
}

Audience readers_of(const Decision& decision, const LoreIndex& page) {
  if (page.holders.contains(the_party())) return everyone();
  Audience readers = dm_alone();
  for (const Character& character : decision.characters()) {
    if (page.holders.contains(character.id)) readers = readers + decision.keepers_of(character);
  }
  return readers;
}

void hand_over(Decision& decision, LoreIndex page, const CharacterId& to) {
  page.holders.insert(to);
  decision.record(LorePut{std::move(page)});
}

Clue checked_clue(Clue clue) {
  clue.text = checked_passage(clue.text, "A clue", limits::clue);
  require(!clue.text.empty(), Code::bad_request,
          "A clue cannot be empty. Write something in it, or remove it.");
  if (!clue.claim) return clue;
  require(is_well_formed(*clue.claim), Code::bad_request,
          "A clue's cards must be a focus, a fulcrum and a minor.");
  if (auto* named = std::get_if<SpellClaim>(&*clue.claim)) {
    named->spell = checked_line(named->spell, "A spell's name", limits::name);
  }
  return clue;
}

LorePage checked_page(LorePage page) {
  require(page.clues.size() <= limits::clues, Code::limit_reached, "A page holds at most ", limits::clues,
          " clues.");
  page.title = checked_line(page.title, "A title", limits::name);
  page.opening = checked_passage(page.opening, "An opening", limits::lore_passage);
  page.closing = checked_passage(page.closing, "A closing", limits::lore_passage);
  for (Clue& clue : page.clues) clue = checked_clue(std::move(clue));
  return page;
}

}  // namespace

void equip_caster(Decision& decision, const Character& character) {
  const bool is_new = uses_real_cards(decision) ? !decision.get<Knowledge>().schooled.contains(character.id)
                                                : place_hand(decision, character);
  const bool is_due = is_new || awaits_deal(decision, character);
  if (is_due && is_caster(decision, character)) deal_in(decision, character);
}

void deal_in(Decision& decision, const Character& character) {
  if (deals_hands(decision)) {
    announce_dealt(decision, character, draw_up_to_maximum(decision, character));
  } else if (awaits_deal(decision, character)) {
    const int most = hand_max(character.sheet);
    decision.announce(decision.onlookers_of(character),
                      text(character.name(), " may draw ", counted(most, "card", "cards"), "."),
                      HandDealt{character.id, most});
  }
  set_awaits_deal(decision, character, false);
  if (decision.before().get<Knowledge>().schooled.contains(character.id)) return;
  const LoreVoice voice = named<LoreVoice>(character.sheet.class_).value_or(LoreVoice::stranger);
  const LoreId id{decision.chance().token()};
  const LorePage page =
      compose_lore(list_of(decision), reader_for(decision, character, voice), decision.chance());
  decision.record(CasterSchooled{character.id});
  put(decision, {.id = id, .holders = {character.id}}, page);
  decision.announce(decision.keepers_of(character),
                    text(character.name(), " carries a page of lore: ", page.title, "."),
                    LoreGained{id, character.id});
}

void decide(Decision& decision, const ComposeLore& command) {
  const LoreReader reader = command.character
                                ? reader_for(decision, decision.character(*command.character), command.voice)
                                : any_reader(command.voice);
  add_unheld(decision, compose_lore(list_of(decision), reader, decision.chance()));
}

void decide(Decision& decision, const WriteLore& command) {
  const LorePage contents = checked_page(command.contents);
  if (!command.page) return add_unheld(decision, contents);
  const LoreIndex& page = page_of(decision, *command.page);
  put(decision, page, contents);
  decision.announce(readers_of(decision, page),
                    text("The words have shifted on a page of lore: ", blotted(contents.title), "."),
                    LoreWritten{page.id});
}

void decide(Decision& decision, const GiveLore& command) {
  const LoreIndex& page = page_of(decision, command.page);
  const Listener finder = listener(decision, command.to);
  hand_over(decision, page, finder.id);
  decision.announce(finder.audience,
                    text(capitalised(finder.name), " finds a page of lore: ", blotted(page.title), "."),
                    LoreGained{page.id, command.to});
}

/// Sharing a page that the other holds already is no error, which would tell what they hold.
void decide(Decision& decision, const ShareLore& command) {
  const Character& teller = decision.character_in_own_right(command.character);
  const LoreIndex& page = page_of(decision, command.page, &teller);
  const Listener confidant = confidant_of(decision, teller, command.with);
  hand_over(decision, page, confidant.id);
  decision.announce(
      decision.keepers_of(teller) + confidant.audience,
      text(teller.name(), " lets ", confidant.name, " copy a page of lore: ", blotted(page.title), "."),
      LoreGained{page.id, command.with});
}

void decide(Decision& decision, const RemoveLore& command) {
  const LoreIndex& page = page_of(decision, command.page);
  decision.record(LoreErased{page.id});
  decision.announce(readers_of(decision, page),
                    text("A page of lore crumbles to dust: ", blotted(page.title), "."),
                    LoreRemoved{page.id});
}

}  // namespace asterism
