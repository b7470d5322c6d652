#include "campaign/sight/magic.hpp"

#include "base/containers.hpp"
#include "campaign/tests/hooks.hpp"
#include "magic/aiming.hpp"
#include "magic/inversion.hpp"

namespace asterism {
namespace {

const Hand& hand_of(const State& state, const CharacterId& character) {
  static const Hand no_hand;
  const Hand* placed = find_in(state.play.tableau.hands, character);
  return placed != nullptr ? *placed : no_hand;
}

boost::container::flat_map<CharacterId, std::size_t> hand_counts(const Viewer& viewer) {
  boost::container::flat_map<CharacterId, std::size_t> counts;
  if (!viewer.state().settings().has_hands()) return counts;
  counts.reserve(viewer.state().play.standings.size());
  for (const auto& [character, standing] : viewer.state().play.standings) {
    if (viewer.sees(character)) counts[character] = hand_of(viewer.state(), character).cards.size();
  }
  return counts;
}

std::vector<CharacterId> free_refills(const Viewer& viewer) {
  std::vector<CharacterId> owed;
  if (!viewer.state().settings().has_hands()) return owed;
  for (const auto& [character, standing] : viewer.state().play.standings) {
    if (standing.free_refill && viewer.sees(character)) owed.push_back(character);
  }
  return owed;
}

void fill_hands(MagicSections& sections, const Viewer& viewer) {
  const State& state = viewer.state();
  auto& hands = sections.hands.emplace();
  auto& obstacles = sections.obstacles.emplace();
  if (!state.settings().has_hands()) return;

  for (const Character& character : state.roster.characters) {
    if (!viewer.keeps(character)) continue;
    const Hand& hand = hand_of(state, character.id);
    hands[character.id] = hand.cards;
    if (hand_max(character.sheet) == 0 || !hand.laid.empty()) continue;
    const Cards innate = innate_arcana(character.sheet, state.settings().extra_arcana);
    if (auto obstacle = obstacle_to_casting(hand.cards, innate))
      obstacles[character.id] = std::move(*obstacle);
  }
}

boost::container::flat_map<DeckId, DeckView> deck_views(const Viewer& viewer) {
  boost::container::flat_map<DeckId, DeckView> views;
  if (!viewer.state().settings().has_hands()) return views;
  for (const auto& [id, deck] : viewer.state().play.tableau.decks) {
    if (!viewer.sees(id)) continue;
    DeckView& view = views[id] = {deck.pile.size(), deck.discard.size()};
    if (viewer.is_dm()) view.discarded = deck.discard.cards();
  }
  return views;
}

Stakes stakes_of(const State& state, const Character& caster, const CheckTerms& terms) {
  if (state.settings().checks != Checks::tarot) return {{terms}, chance_on_d20(terms)};
  return {{terms}, chance_of_drawn_check(state, caster, terms), tarot_target(terms)};
}

void add_spell(CastView& view, const Viewer& viewer, const Cast& cast) {
  const SpellList& list = viewer.state().spellbook.list;
  if (cast.spell && viewer.keeps(cast.character)) {
    view.spell = spell_named(list, *cast.spell);
    view.new_discovery = cast.new_discovery;
  } else if (viewer.is_dm()) {
    Casting listed = casts_now(list, cast.laying.asterism());
    view.spell = std::move(listed.spell);
    view.fizzles = listed.fizzle;
  }
  if (!view.spell) return;
  if (cast.source == Source::hand) view.defaults = casting_defaults(*view.spell);
  if (viewer.is_dm()) view.inverts = inverted_by(list, cast.laying, *view.spell);
}

CastView cast_view(const Viewer& viewer, const Cast& cast) {
  CastView view{.id = cast.id,
                .character = cast.character,
                .stage = cast.stage,
                .source = cast.source,
                .target = cast.target,
                .laying = {cast.laying},
                .dc = dc_of(cast.laying),
                .bonus = cast.bonus,
                .failed_cancel = cast.failed_cancel};
  if (cast.source == Source::hand) {
    const Character& caster = viewer.character(cast.character);
    view.casting_check = stakes_of(viewer.state(), caster, casting_check(cast, caster.sheet));
    view.channelling_check = stakes_of(viewer.state(), caster, channelling_check(cast, caster.sheet));
  }
  add_spell(view, viewer, cast);
  return view;
}

std::vector<CastView> cast_views(const Viewer& viewer) {
  std::vector<CastView> views;
  for (const Cast& cast : viewer.state().play.casts) {
    if (viewer.sees(cast.character)) views.push_back(cast_view(viewer, cast));
  }
  return views;
}

bool is_casting_a_named_spell(const Viewer& viewer) {
  const auto is_its_own = [&](const Cast& cast) { return cast.spell && viewer.keeps(cast.character); };
  return !viewer.is_dm() && find_where(viewer.state().play.casts, is_its_own) != nullptr;
}

constexpr Parts parts_in_casts = Parts::casts | Parts::spellbook | Parts::tests;

}  // namespace

void fill_common(MagicSections& sections, const Viewer& viewer, Parts touched) {
  if (overlap(touched, Parts::hands)) sections.hand_counts = hand_counts(viewer);
  if (overlap(touched, Parts::decks)) sections.decks = deck_views(viewer);
  if (overlap(touched, Parts::refills)) sections.free_refills = free_refills(viewer);
  if (overlap(touched, parts_in_casts)) sections.casts = cast_views(viewer);
}

void fill_own(MagicSections& sections, const Viewer& viewer, Parts touched) {
  if (overlap(touched, Parts::hands)) fill_hands(sections, viewer);
  if (overlap(touched, parts_in_casts) && is_casting_a_named_spell(viewer))
    sections.casts = cast_views(viewer);
}

}  // namespace asterism
