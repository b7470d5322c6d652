#include "campaign/sight/table.hpp"

#include "base/containers.hpp"

namespace asterism {
namespace {

CharacterView character_view(const Viewer& viewer, const Character& character) {
  const Settings& settings = viewer.state().settings();
  const CharacterSheet& sheet = character.sheet;
  const Standing& standing = viewer.state().play.standing(character.id);
  CharacterView view{.id = character.id,
                     .seat = character.seat,
                     .name = sheet.name,
                     .level = sheet.level,
                     .hit_dice = hit_dice_left(sheet, standing),
                     .hidden = standing.hidden,
                     .casting_ability = casting_ability(sheet),
                     .save_dc = spell_save_dc(sheet),
                     .attack_bonus = spell_attack_bonus(sheet),
                     .overrides = sheet.overrides};
  if (!sheet.class_.empty()) view.class_ = sheet.class_;
  for (const std::string& attribute : settings.attributes)
    view.abilities[attribute] = score_of(sheet, attribute);
  if (!settings.has_hands()) return view;

  view.hand_max = hand_max(sheet);
  view.innate = innate_arcana(sheet, settings.extra_arcana);
  if (const Hand* hand = find_in(viewer.state().play.tableau.hands, character.id)) view.deck = hand->deck;
  if (viewer.is_dm()) view.arcana_due = unfilled_arcana_level(sheet, settings.extra_arcana);
  return view;
}

Nullable<UndoView> undo_view(const Viewer& viewer) {
  const State& state = viewer.state();
  if (!viewer.is_dm() || state.history.empty()) return std::nullopt;
  const Step& step = state.history.back();
  UndoView view{step.id, step.heard.at(0).text};
  view.seen_by.reserve(state.roster.seats.size());
  for (const Seat& seat : state.roster.seats) {
    const auto reached_it = [&](const Heard& heard) { return Viewer(state, seat).hears(heard.audience); };
    if (seat.role != Role::dm && find_where(step.heard, reached_it) != nullptr)
      view.seen_by.push_back(seat.id);
  }
  return view;
}

void fill_roster(TableSections& sections, const Roster& roster) {
  sections.campaign = CampaignView{roster.name};
  sections.settings = roster.settings;
  sections.seats = roster.seats;
  sections.classes.emplace(caster_classes.begin(), caster_classes.end());
  sections.attributes.emplace();
  for (const std::string& id : roster.settings.attributes)
    sections.attributes->push_back({id, attribute_title(id)});
}

}  // namespace

void fill_common(TableSections& sections, const Viewer& viewer, Parts touched) {
  const State& state = viewer.state();
  if (touched == Parts::all) fill_roster(sections, state.roster);
  if (overlap(touched, Parts::hit_dice)) {
    sections.characters.emplace().reserve(state.play.standings.size());
    for (const Character* character : viewer.characters()) {
      sections.characters->push_back(character_view(viewer, *character));
    }
  }
  if (overlap(touched, Parts::rest)) {
    sections.rest.emplace(state.play.rest ? Nullable<RestView>(RestView{*state.play.rest}) : std::nullopt);
  }
  if (overlap(touched, Parts::history)) sections.undo.emplace(undo_view(viewer));
}

}  // namespace asterism
