#include "games/magic/casting/view.hpp"

#include "base/containers.hpp"
#include "games/fight/fighting.hpp"
#include "games/magic/casting/aiming.hpp"
#include "games/magic/casting/inversion.hpp"
#include "games/magic/casting/tarot_checks.hpp"
#include "games/magic/core/caster.hpp"
#include "games/magic/core/settings.hpp"
#include "games/magic/spells/spellbook.hpp"

namespace asterism {
namespace {

Stakes stakes_of(const StateReader& state, const Character& caster, const CheckTerms& terms) {
  if (state.get<MagicSettings>().checks != Checks::tarot) return {{terms}, chance_on_d20(terms)};
  return {{terms}, chance_of_drawn_check(state, caster, terms), tarot_target(terms)};
}

void add_spell(CastView& view, const Viewer& viewer, const Cast& cast) {
  const SpellList& list = viewer.state().get<Spellbook>().list;
  if (cast.spell && viewer.keeps(cast.character)) {
    view.spell = spell_named(list, *cast.spell);
    view.new_discovery = cast.new_discovery;
  } else if (cast.spell && cast.lender && viewer.keeps(*cast.lender)) {
    view.spell = spell_named(list, *cast.spell);
  } else if (viewer.is_dm()) {
    Casting listed = casts_now(list, cast.laying.asterism());
    view.spell = std::move(listed.spell);
    view.fizzles = listed.fizzle;
  }
  if (!view.spell) return;
  view.figures = told_figures(*view.spell, caster_figures(viewer.character(cast.character).sheet));
  view.spell->numbers.reset();  // the figures say them, for this caster
  if (view.spell->concentration) {
    if (const Effect* held = concentration_of(viewer.state(), fighter_id(cast.character)))
      view.would_end = viewer.hears(held->readers) ? held->label.name : "another effect";
  }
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
                .failed_cancel = cast.failed_cancel,
                .lender = cast.lender,
                .lent = cast.lent};
  if (cast.source == Source::hand && viewer.keeps(cast.character)) {
    const Character& caster = viewer.character(cast.character);
    view.casting_check = stakes_of(viewer.state(), caster, casting_check(cast, caster.sheet));
    view.channelling_check = stakes_of(viewer.state(), caster, channelling_check(cast, caster.sheet));
  }
  if (!cast.targets.empty()) {
    view.targets = cast.targets;
    std::erase_if(*view.targets, [&](const FighterId& target) { return !sees_fighter(viewer, target); });
  }
  add_spell(view, viewer, cast);
  return view;
}

}  // namespace

std::vector<CastView> casts_view(const Viewer& viewer) {
  std::vector<CastView> views;
  for (const Cast& cast : viewer.state().get<Casts>()) {
    if (viewer.sees(cast.character)) views.push_back(cast_view(viewer, cast));
  }
  return views;
}

}  // namespace asterism
