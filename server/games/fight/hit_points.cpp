#include <algorithm>

#include "base/containers.hpp"
#include "games/fight/commands.hpp"
#include "games/fight/core/limits.hpp"
#include "games/fight/fighting.hpp"
#include "games/fight/news.hpp"
#include "games/fight/prompts.hpp"

namespace asterism {
namespace {

constexpr int easiest_concentration = 10;

void add_hit_points(FightNumbers& numbers, int change) {
  if (numbers.hp && numbers.max_hp)
    *numbers.hp += std::clamp(change, -*numbers.hp, *numbers.max_hp - *numbers.hp);
}

void change_foe(Decision& decision, Foe foe, int change) {
  add_hit_points(foe.numbers, change);
  // With no hit points to count, any damage shows, and only the DM can say that it is down or whole.
  const bool shows =
      (change < 0 && foe.health == Wounds::unhurt) || (change > 0 && foe.health == Wounds::down);
  foe.health = wounds_of(foe.numbers).value_or(shows ? Wounds::hurt : foe.health);
  decision.record(FoePut{std::move(foe)});
}

void test_concentration(Decision& decision, const FighterId& fighter, int damage) {
  const Effect* effect = concentration_of(decision, fighter);
  if (effect == nullptr) return;
  const Prompt prompt{.id = {decision.chance().token()},
                      .target = fighter,
                      .save = AttackSave{Ability::con, std::max(easiest_concentration, damage / 2)},
                      .effect = effect->id};
  if (const std::optional<Ruling> ruling = call_for_save(decision, prompt))
    settle_concentration(decision, prompt, *ruling);
}

AudienceMessage fall_of(const std::vector<std::string>& foes, Audience audience) {
  constexpr std::size_t most_named = 3;
  const std::string who = foes.size() > most_named ? text(foes.size(), " foes") : listed(foes);
  return {std::move(audience), text(who, foes.size() == 1 ? " is down." : " are down."),
          FoesFell{static_cast<int>(foes.size())}};
}

}  // namespace

void adjust_hit_points(Decision& decision, const FighterId& target, int change) {
  const std::optional<Fighter> before = find_fighter(decision, target);
  if (!before) return;
  if (!before->character) {
    change_foe(decision, *find_by_id(decision.get<Foes>(), target), change);
  } else if (before->numbers.hp) {
    decision.change_standing<Vitals>(*before->character,
                                     [&](Vitals& share) { add_hit_points(share.vitals.value(), change); });
  }
  if (before->health == Wounds::down || find_fighter(decision, target).value().health != Wounds::down) return;
  if (before->character)
    decision.announce(before->onlookers(), text(before->name, " is down."), FighterFell{target});
  if (const Effect* effect = concentration_of(decision, target)) end_effect(decision, effect->id);
}

void announce_fallen_foes(Decision& decision) {
  std::vector<std::string> all;
  std::vector<std::string> in_sight;
  for (const Foe& foe : decision.get<Foes>()) {
    const Foe* before = find_by_id(decision.before().get<Foes>(), foe.id);
    if (foe.health != Wounds::down || before == nullptr || before->health == Wounds::down) continue;
    all.push_back(foe.name());
    if (!foe.hidden) in_sight.push_back(foe.name());
  }
  Announcement announcement;
  if (all.size() > in_sight.size()) announcement.push_back(fall_of(all, dm_alone()));
  if (!in_sight.empty()) announcement.push_back(fall_of(in_sight, everyone()));
  if (!announcement.empty()) decision.announce(std::move(announcement));
}

int deal_damage(Decision& decision, const FighterId& target, const Blow& blow) {
  const std::optional<Fighter> fighter = find_fighter(decision, target);
  const int damage = fighter ? damage_through(fighter->numbers, blow) : 0;
  if (damage <= 0) return 0;
  adjust_hit_points(decision, target, -damage);
  test_concentration(decision, target, damage);
  return damage;
}

void heal(Decision& decision, const FighterId& target, int amount) {
  adjust_hit_points(decision, target, std::max(amount, 0));
}

void decide(Decision& decision, const SetVitals& command) {
  const Character& character = decision.own_character(command.character);
  require(!command.numbers.attacks, Code::bad_request, "Only a foe has attacks.");
  const FightNumbers numbers = checked_numbers(
      command.numbers, decision.standing<Vitals>(character.id).vitals.value_or(FightNumbers{}));
  const bool any = numbers.ac || numbers.hp || numbers.initiative || numbers.saves || numbers.defences;
  decision.put_standing(character.id, Vitals{any ? std::optional(numbers) : std::nullopt});
  decision.announce(decision.keepers_of(character),
                    text(character.name(), "'s numbers for a fight are updated."),
                    VitalsUpdated{character.id});
}

void decide(Decision& decision, const DamageFighter& command) {
  const Fighter fighter = own_fighter(decision.viewer(), command.fighter);
  const Blow blow{{checked_number(command.amount, "Damage", 1, limits::hit_points), command.damage_type}};
  const std::string sentence = text(fighter.name, " is dealt ", blow_in_words(blow));
  const int taken = damage_through(fighter.numbers, blow);
  const HitPointsChanged news{fighter.id, -command.amount};
  decision.announce({{fighter.keepers,
                      text(sentence, taken == command.amount ? "" : text(", and takes ", taken), "."), news},
                     {fighter.onlookers(), text(sentence, "."), news}});
  deal_damage(decision, fighter.id, blow);
  announce_fallen_foes(decision);
}

void decide(Decision& decision, const HealFighter& command) {
  const Fighter fighter = own_fighter(decision.viewer(), command.fighter);
  checked_number(command.amount, "Healing", 1, limits::hit_points);
  decision.announce(fighter.onlookers(), text(fighter.name, " is healed for ", command.amount, "."),
                    HitPointsChanged{fighter.id, command.amount});
  heal(decision, fighter.id, command.amount);
}

}  // namespace asterism
