#include "games/magic/resolving/view.hpp"

#include "games/fight/core/fighter.hpp"
#include "games/magic/resolving/release.hpp"
#include "games/magic/resolving/report.hpp"
#include "games/magic/resolving/strikes.hpp"

namespace asterism {
namespace {

bool waits_for_dice(const Resolution& resolution) {
  return resolution.shown && resolution.is_unrolled();
}

ReadySpell ready_spell(const Viewer& viewer, const Resolution& resolution, const SpellRolls& rolls) {
  const Figures figures = resolution.figures(rolls);
  const bool needs_targets = rolls.attack || rolls.save || rolls.damage || rolls.healing;
  ReadySpell view{.cast = resolution.id,
                  .character = resolution.caster.character,
                  .title = title_of(resolution, insight_into(viewer, resolution)),
                  .figures = told_figures(figures),
                  .most_targets = needs_targets ? most_targets(figures) : 0};
  for (const FighterId& target : resolution.aim.fighters) {
    if (std::ssize(view.targets) < view.most_targets && sees_fighter(viewer, target))
      view.targets.push_back(target);
  }
  if (rolls.attack) view.attacks = figures.strikes;
  for (const Amount* amount : {&figures.damage, &figures.healing, &figures.other}) {
    if (!view.dice && !amount->empty()) view.dice = written_amount(*amount);
  }
  if (view.dice && figures.strikes > 1) view.totals = figures.strikes;
  return view;
}

StrikeView strike_view(const Viewer& viewer, const Resolution& resolution, const Strike& strike) {
  const SpellRolls& rolls = resolution.rolls();
  const Awaited awaited = awaited_by(strike, rolls);
  StrikeView view{.name = strike.name,
                  .outcome = outcome_of(resolution, strike, Insight::dm),
                  .hit = strike.hit,
                  .saved = strike.saved,
                  .awaits_dm = strike.target && awaited != Awaited::nothing && awaited != Awaited::save};
  if (rolls.damage || rolls.healing) view.amount = rolls.damage ? strike.taken : healing_dealt(strike, rolls);
  const std::optional<Fighter> target =
      strike.target ? find_fighter(viewer.state(), *strike.target) : std::nullopt;
  if (rolls.damage && target && target->numbers.defences && !target->numbers.defences->note.empty())
    view.note = target->numbers.defences->note;
  return view;
}

ResolutionView resolution_view(const Viewer& viewer, const Resolution& resolution, Insight insight) {
  const SpellRolls& rolls = resolution.rolls();
  ResolutionView view{.cast = resolution.id,
                      .title = title_of(resolution, insight),
                      .summary = summary_of(resolution, insight),
                      .outcomes = outcomes_of(resolution, insight)};
  if (viewer.is_dm() || !resolution.caster.hidden) view.character = resolution.caster.character;
  if (viewer.is_dm()) view.details = {rolls.attack.has_value(), rolls.save.has_value()};
  for (const Strike& strike : resolution.strikes) {
    if (strike.target && is_seen_with(insight, strike) && awaited_by(strike, rolls) == Awaited::save)
      view.saves.push_back({{strike.target->value}, named<Ability>(rolls.save.value()).value()});
    if (view.details) view.details->strikes.push_back(strike_view(viewer, resolution, strike));
  }
  return view;
}

}  // namespace

std::vector<ReadySpell> ready_spells_view(const Viewer& viewer) {
  std::vector<ReadySpell> views;
  for (const Resolution& resolution : viewer.state().get<Resolutions>()) {
    if (waits_for_dice(resolution) && may_roll_for(viewer, resolution))
      views.push_back(ready_spell(viewer, resolution, resolution.numbers.now));
  }
  return views;
}

std::vector<ReadySpell> lasting_spells_view(const Viewer& viewer) {
  std::vector<ReadySpell> views;
  for (const Resolution& resolution : viewer.state().get<Resolutions>()) {
    if (waits_for_dice(resolution) || !can_strike_again(viewer.state(), resolution) ||
        !may_roll_for(viewer, resolution))
      continue;
    views.emplace_back(ready_spell(viewer, resolution, resolution.numbers.later.value())).again = true;
  }
  return views;
}

std::vector<ResolutionView> resolutions_view(const Viewer& viewer) {
  std::vector<ResolutionView> views;
  for (const Resolution& resolution : viewer.state().get<Resolutions>()) {
    if (!resolution.shown || resolution.strikes.empty()) continue;
    const Insight insight = insight_into(viewer, resolution);
    if (is_seen_with(insight, resolution)) views.push_back(resolution_view(viewer, resolution, insight));
  }
  return views;
}

}  // namespace asterism
