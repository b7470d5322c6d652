#include "games/magic/lore/view.hpp"

#include <algorithm>
#include <utility>

#include "base/refusal.hpp"
#include "games/magic/lore/blots.hpp"
#include "games/magic/spells/spellbook.hpp"

namespace asterism {
namespace {

LorePage contents_of(const LoreIndex& page, const DocumentStore& documents) {
  std::vector<Filed<LoreDocument>> filed = documents.under<LoreDocument>(lore_key(page.id));
  require(!filed.empty(), Code::damaged, "The words of a page of lore are missing.");
  return std::move(filed.front().body.page);
}

KnownClue as_written(const Clue& clue) {
  KnownClue known{.text = clue.text};
  if (!clue.claim || !is_well_formed(*clue.claim)) return known;
  if (const auto* hint = std::get_if<FamilyClaim>(&*clue.claim)) {
    known.focus = hint->family.focus;
    known.fulcrum = hint->family.fulcrum;
    known.suit = hint->family.suit;
    known.purpose = hint->purpose;
    return known;
  }
  const auto& named = std::get<SpellClaim>(*clue.claim);
  if (named.missing != Corner::focus) known.focus = named.asterism.focus;
  if (named.missing != Corner::fulcrum) known.fulcrum = named.asterism.fulcrum;
  if (named.missing != Corner::cathexis) known.cathexis = named.asterism.cathexis;
  known.spell = named.spell;
  return known;
}

ReadPage as_written(const LoreIndex& index, const LorePage& page) {
  ReadPage read{
      index.id, page.voice, page.title, page.opening, {}, page.closing, index.holders.contains(the_party())};
  for (const Clue& clue : page.clues) read.clues.push_back(as_written(clue));
  return read;
}

ReadPage as_read(ReadPage page) {
  for (std::string* words : {&page.title, &page.opening, &page.closing}) *words = blotted(*words);
  for (KnownClue& clue : page.clues) {
    // A blot may cover any of its cards or its spell, so a blotted clue is only words.
    std::string words = blotted(clue.text, clue.spell.value_or(""));
    if (words != clue.text) clue = {.text = std::move(words)};
  }
  return page;
}

DeskClue on_the_desk(const Clue& clue, const SpellList& list) {
  if (!clue.claim || !is_well_formed(*clue.claim)) return {.text = clue.text};
  return {clue.text, clue.claim, plain_words(*clue.claim), !is_true(*clue.claim, list)};
}

Claim claim_for(const ClueQuery& query, const SpellList& list) {
  const auto asterism = query.subject.asterism();
  if (!asterism) {
    require(!query.missing, Code::bad_request, "A hint at a family has no card to leave out.");
    const auto hint = claim_about(list, query.subject.family());
    require(hint.has_value(), Code::not_found, "No one purpose is shared by most of that family's spells.");
    return *hint;
  }
  auto named = claim_about(list, *asterism);
  require(named.has_value(), Code::not_found, "Those cards cast no spell in your list.");
  named->missing = query.missing;
  return *named;
}

}  // namespace

std::optional<Subject> KnownClue::subject() const {
  if (!focus || !fulcrum) return std::nullopt;
  if (cathexis) return Subject::of({*focus, *fulcrum, *cathexis});
  return suit ? std::optional(Subject{*focus, *fulcrum, *suit, std::nullopt}) : std::nullopt;
}

CharacterId reader_of(const Viewer& viewer, const std::optional<CharacterId>& character) {
  if (!character) return the_party();
  const bool has_left = viewer.remembers(*character);
  const Character& reader = has_left ? viewer.departed(*character) : viewer.character(*character);
  require(has_left ? viewer.owns(reader) : viewer.keeps(reader), Code::forbidden, "What ", reader.name(),
          " knows is not yours to read.");
  return reader.id;
}

std::vector<ReadPage> pages_open_to(const CharacterId& reader, const Knowledge& knowledge,
                                    const DocumentStore& documents) {
  std::vector<ReadPage> pages;
  for (const LoreIndex& page : knowledge.lore) {
    if (page.is_open_to(reader)) pages.push_back(as_read(as_written(page, contents_of(page, documents))));
  }
  std::reverse(pages.begin(), pages.end());
  return pages;
}

ReadPages answer(const Viewer& viewer, const DocumentStore& documents, const LoreQuery& query) {
  return {pages_open_to(reader_of(viewer, query.character), viewer.state().get<Knowledge>(), documents)};
}

LoreDesk answer(const Viewer& viewer, const DocumentStore& documents, const LoreDeskQuery& /*query*/) {
  LoreDesk desk;
  for (const LoreIndex& index : viewer.state().get<Knowledge>().lore) {
    const LorePage contents = contents_of(index, documents);
    DeskPage& page = desk.pages.emplace_back();
    page.page = as_written(index, contents);
    page.read = as_read(page.page);
    for (const Clue& clue : contents.clues)
      page.clues.push_back(on_the_desk(clue, viewer.state().get<Spellbook>().list));
    for (const Character* character : viewer.characters()) {
      if (index.holders.contains(character->id)) page.holders.push_back(character->id);
    }
  }
  return desk;
}

DeskClue answer(const Viewer& viewer, const DocumentStore& /*documents*/, const ClueQuery& query) {
  check_subject(query.subject);
  const SpellList& list = viewer.state().get<Spellbook>().list;
  return on_the_desk(
      word_clue(claim_for(query, list), query.voice, static_cast<std::size_t>(query.turn.value_or(0))), list);
}

}  // namespace asterism
