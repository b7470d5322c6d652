#include "games/magic/hands/view.hpp"

#include "base/containers.hpp"
#include "games/magic/core/laying.hpp"
#include "table/core/viewer.hpp"

namespace asterism {
namespace {

const Hand& hand_shown(const Tableau& tableau, const Character& character) {
  static const Hand no_hand;
  const Hand* placed = find_in(tableau.hands, character.id);
  return placed != nullptr ? *placed : no_hand;
}

std::optional<std::string> obstacle_for(const StateReader& state, const Character& character) {
  const Hand& hand = hand_shown(state.get<Tableau>(), character);
  const bool casts = hand_max(character.sheet) > 0;
  if (!casts && !hand.cards.empty())
    return "This class does not cast from a hand. The cards keep, for one that does.";
  if (!casts || !hand.laid.empty()) return std::nullopt;
  if (hand.cards.empty() && state.outline_of<DealOwed>(character.id).value())
    return "A new caster's hand and lore wait for the DM to deal them.";
  const auto& settings = state.get<MagicSettings>();
  return obstacle_to_casting(hand.cards, innate_arcana(character.sheet, settings.extra_arcana),
                             settings.gathering == Switch::on);
}

}  // namespace

std::map<CharacterId, Cards> hands_view(const Viewer& viewer) {
  std::map<CharacterId, Cards> hands;
  if (!deals_hands(viewer.state())) return hands;
  const auto& tableau = viewer.state().get<Tableau>();
  for (const Character* character : viewer.kept_characters())
    hands.emplace(character->id, hand_shown(tableau, *character).cards);
  return hands;
}

std::map<CharacterId, std::size_t> hand_counts_view(const Viewer& viewer) {
  std::map<CharacterId, std::size_t> counts;
  if (!deals_hands(viewer.state())) return counts;
  const auto& tableau = viewer.state().get<Tableau>();
  for (const Character* character : viewer.characters())
    counts.emplace(character->id, hand_shown(tableau, *character).cards.size());
  return counts;
}

std::map<CharacterId, std::string> obstacles_view(const Viewer& viewer) {
  std::map<CharacterId, std::string> obstacles;
  if (!deals_hands(viewer.state())) return obstacles;
  for (const Character* character : viewer.kept_characters()) {
    if (auto obstacle = obstacle_for(viewer.state(), *character))
      obstacles.emplace(character->id, std::move(*obstacle));
  }
  return obstacles;
}

std::map<DeckId, DeckView> decks_view(const Viewer& viewer) {
  std::map<DeckId, DeckView> views;
  if (!deals_hands(viewer.state())) return views;
  for (const auto& [id, deck] : viewer.state().get<Tableau>().decks) {
    if (id != central_deck() && !viewer.sees(CharacterId{id.value})) continue;
    DeckView& view = views[id] = {deck.pile.size(), deck.discard.size()};
    if (viewer.is_dm()) view.discarded = deck.discard.cards();
  }
  return views;
}

std::vector<CasterClass> classes_view(const Viewer& /*viewer*/) {
  return {caster_classes.begin(), caster_classes.end()};
}

CasterFacts CasterFacts::of(const Viewer& viewer, const Character& character) {
  const CharacterSheet& sheet = character.sheet;
  const auto& settings = viewer.state().get<MagicSettings>();
  CasterFacts facts{.casting_ability = asterism::casting_ability(sheet),
                    .save_dc = spell_save_dc(sheet),
                    .attack_bonus = spell_attack_bonus(sheet)};
  if (!settings.has_hands()) return facts;
  facts.hand_max = asterism::hand_max(sheet);
  facts.awaits_deal = facts.hand_max > 0 && viewer.state().outline_of<DealOwed>(character.id).value();
  facts.innate = innate_arcana(sheet, settings.extra_arcana);
  if (const Hand* hand = find_in(viewer.state().outline_of<Tableau>().hands, character.id))
    facts.deck = hand->deck;
  if (viewer.is_dm()) facts.arcana_due = unfilled_arcana_level(sheet, settings.extra_arcana);
  return facts;
}

}  // namespace asterism
