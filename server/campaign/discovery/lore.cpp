// Pages of lore: a caster's first, and those that the DM writes and hands out.
#include <utility>

#include "base/containers.hpp"
#include "campaign/discovery/commands.hpp"
#include "campaign/discovery/hooks.hpp"
#include "campaign/discovery/limits.hpp"
#include "campaign/discovery/listener.hpp"
#include "magic/reach.hpp"

namespace asterism {
namespace {

LoreReader reader_for(const Turn& turn, const Character& character, LoreVoice voice) {
  LoreReader reader{voice, innate_arcana(character.sheet, turn.settings().extra_arcana), {}};
  if (const Hand* hand = find_in(turn.play().tableau.hands, character.id)) {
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

void put(Turn& turn, LoreIndex index, LorePage page) {
  index.title = page.title;
  index.claims.clear();
  for (const Clue& clue : page.clues) {
    if (clue.claim) index.claims.push_back(*clue.claim);
  }
  turn.file({.key = lore_key(index.id), .body = LorePaper{std::move(page)}});
  turn.record(LorePut{std::move(index)});
}

/// Starting pages are not counted, so that a new caster always gets one.
void add_unheld(Turn& turn, const LorePage& page) {
  const Knowledge& knowledge = turn.state().knowledge;
  require(knowledge.lore.size() < limits::lore_pages + knowledge.schooled.size(), Code::limit_reached,
          "A campaign holds ", limits::lore_pages,
          " pages of lore beside its casters' own. Destroy one first.");
  const LoreId id{turn.chance().token()};
  put(turn, {.id = id}, page);
  turn.announce(dm_alone(), text("The DM prepares a page of lore: ", page.title, "."), LoreWritten{id});
}

/// To a player, a page that their character does not hold is not there.
const LoreIndex& page_of(const Turn& turn, const LoreId& id, const Character* reader = nullptr) {
  const LoreIndex* page = find_by_id(turn.state().knowledge.lore, id);
  if (page == nullptr || (reader != nullptr && !page->is_open_to(reader->id))) {
    refuse(Code::not_found, "There is no such page of lore.");
  }
  return *page;
}

Audience readers_of(const Turn& turn, const LoreIndex& page) {
  if (page.holders.contains(the_party())) return everyone();
  Audience readers = dm_alone();
  for (const Character& character : turn.characters()) {
    if (page.holders.contains(character.id)) readers = readers + turn.keepers_of(character);
  }
  return readers;
}

void hand_over(Turn& turn, LoreIndex page, const CharacterId& to) {
  page.holders.insert(to);
  turn.record(LorePut{std::move(page)});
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

void give_starting_lore(Turn& turn, const Character& character) {
  if (turn.state().knowledge.schooled.contains(character.id)) return;
  const LoreVoice voice = named<LoreVoice>(character.sheet.class_).value_or(LoreVoice::stranger);
  const LoreId id{turn.chance().token()};
  const LorePage page =
      compose_lore(turn.state().spellbook.list, reader_for(turn, character, voice), turn.chance());
  turn.record(CasterSchooled{character.id});
  put(turn, {.id = id, .holders = {character.id}}, page);
  turn.announce(turn.keepers_of(character),
                text(character.name(), " carries a page of lore: ", page.title, "."),
                LoreGained{id, character.id});
}

void decide(Turn& turn, const ComposeLore& command) {
  const LoreReader reader = command.character
                                ? reader_for(turn, turn.character(*command.character), command.voice)
                                : any_reader(command.voice);
  add_unheld(turn, compose_lore(turn.state().spellbook.list, reader, turn.chance()));
}

void decide(Turn& turn, const WriteLore& command) {
  const LorePage contents = checked_page(command.contents);
  if (!command.page) return add_unheld(turn, contents);
  const LoreIndex& page = page_of(turn, *command.page);
  put(turn, page, contents);
  turn.announce(readers_of(turn, page),
                text("The words have shifted on a page of lore: ", contents.title, "."),
                LoreWritten{page.id});
}

void decide(Turn& turn, const GiveLore& command) {
  const LoreIndex& page = page_of(turn, command.page);
  const Listener finder = listener(turn, command.to);
  hand_over(turn, page, finder.id);
  turn.announce(finder.audience, text(capitalised(finder.name), " finds a page of lore: ", page.title, "."),
                LoreGained{page.id, command.to});
}

/// Sharing a page that the other holds already is no error, which would tell what they hold.
void decide(Turn& turn, const ShareLore& command) {
  const Character& teller = turn.own_character(command.character);
  const LoreIndex& page = page_of(turn, command.page, &teller);
  const Listener confidant = confidant_of(turn, teller, command.with);
  hand_over(turn, page, confidant.id);
  turn.announce(turn.keepers_of(teller) + confidant.audience,
                text(teller.name(), " lets ", confidant.name, " copy a page of lore: ", page.title, "."),
                LoreGained{page.id, command.with});
}

void decide(Turn& turn, const RemoveLore& command) {
  const LoreIndex& page = page_of(turn, command.page);
  turn.record(LoreErased{page.id});
  turn.announce(readers_of(turn, page), text("A page of lore crumbles to dust: ", page.title, "."),
                LoreRemoved{page.id});
}

}  // namespace asterism
