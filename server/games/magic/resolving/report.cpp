#include "games/magic/resolving/report.hpp"

#include <algorithm>
#include <utility>

#include "base/containers.hpp"
#include "games/fight/core/rolls.hpp"
#include "games/magic/resolving/strikes.hpp"

namespace asterism {
namespace {

std::string attack_in_words(const Resolution& resolution, const Strike& strike, Insight insight) {
  const int face = strike.attack.value_or(0);
  const bool tells_total = insight == Insight::dm || resolution.caster.is_played;
  std::string total = tells_total ? text(face + resolution.caster.figures.attack, " to hit") : "attacked";
  if (!strike.hit) return total;
  const std::string_view verdict = !*strike.hit ? "a miss" : is_critical(face) ? "a critical hit" : "a hit";
  return tells_total ? text(total, ", ", verdict) : text(verdict);
}

std::string save_in_words(const Strike& strike, Insight insight) {
  if (!strike.saved) return strike.save ? text(*strike.save, " on the die to save") : "yet to save";
  const bool tells_total = strike.save && (insight == Insight::dm || strike.is_played);
  return text(*strike.saved ? "saved" : "failed the save",
              tells_total ? text(" (", *strike.save + strike.save_bonus.value_or(0), ")") : "");
}

std::string damage_in_words(const Resolution& resolution, const Strike& strike, Insight insight) {
  const SpellRolls& rolls = resolution.rolls();
  const bool is_own_roll = rolls_for_each(resolution.figures(rolls));
  if (awaited_by(strike, rolls) != Awaited::nothing)
    return is_own_roll ? text(blow_in_words(strike.blow), " if it lands") : "";
  const Blow dealt = damage_dealt(strike, rolls);
  if (dealt.empty()) return "";
  const bool tells_resistance = insight == Insight::dm && strike.taken != total_of(dealt);
  return text(is_own_roll ? blow_in_words(dealt) : text(total_of(dealt), " damage"),
              tells_resistance ? text(" (takes ", strike.taken, ")") : "");
}

std::optional<int> amount_rolled(const Resolution& resolution, Insight insight) {
  const SpellRolls& rolls = resolution.rolls();
  if (!rolls.damage && !rolls.healing) return resolution.other;
  const bool is_own_roll = rolls_for_each(resolution.figures(rolls));
  std::optional<int> rolled;
  for (const Strike& strike : resolution.strikes) {
    const int amount = rolls.damage ? total_of(strike.blow) : strike.healing;
    if (!is_own_roll) return amount;
    if (is_seen_with(insight, strike) && (strike.hit != false || rolls.on_miss))
      rolled = rolled.value_or(0) + amount;
  }
  return rolled;
}

std::optional<StrikeResult> result_of(const Resolution& resolution, const Strike& strike, Insight insight) {
  if (!strike.target || !is_seen_with(insight, strike)) return std::nullopt;
  const SpellRolls& rolls = resolution.rolls();
  StrikeResult result{*strike.target, strike.hit, strike.saved};
  if (awaited_by(strike, rolls) != Awaited::nothing) return result;
  if (rolls.damage)
    result.damage = insight == Insight::dm ? strike.taken : total_of(damage_dealt(strike, rolls));
  if (rolls.healing) result.healing = healing_dealt(strike, rolls);
  return result;
}

/// "Goblin 1, 2 and 5".
std::string listed_briefly(std::vector<std::string> names) {
  std::string last_kind;
  for (std::string& name : names) {
    const std::size_t number = name.find_last_not_of("0123456789") + 1;
    const std::string kind = number < name.size() ? name.substr(0, number) : "";
    if (kind == last_kind) name.erase(0, kind.size());
    last_kind = kind;
  }
  return listed(names);
}

/// `message` gives the sentence and the news for an insight.
template <class Message>
void announce_by_insight(Decision& decision, const Resolution& resolution, bool is_open, Message message) {
  Announcement announcement;
  const auto add = [&](const Audience& audience, Insight insight) {
    auto [sentence, news] = message(insight);
    // One who hears no more than the next is left to be in that one's audience.
    if (!announcement.empty() && announcement.back().text == sentence) announcement.pop_back();
    announcement.push_back({audience, std::move(sentence), std::move(news)});
  };
  add(dm_alone(), Insight::dm);
  if (is_open && resolution.known_to_all) {
    add(everyone(), Insight::knower);
  } else if (is_open) {
    if (const auto& character = resolution.caster.character; character && !resolution.caster.hidden)
      add(decision.keepers_of(decision.character(*character)), Insight::knower);
    add(everyone(), Insight::onlooker);
  }
  decision.announce(std::move(announcement));
}

}  // namespace

Insight insight_into(const Viewer& viewer, const Resolution& resolution) {
  if (viewer.is_dm()) return Insight::dm;
  const SpellCaster& caster = resolution.caster;
  const bool knows =
      resolution.known_to_all || (caster.character && !caster.hidden && viewer.keeps(*caster.character));
  return knows ? Insight::knower : Insight::onlooker;
}

bool is_seen_with(Insight insight, const Strike& strike) {
  return insight == Insight::dm || !strike.hidden;
}

bool is_seen_with(Insight insight, const Resolution& resolution) {
  const auto is_in_sight = [](const Strike& strike) { return !strike.hidden; };
  return insight == Insight::dm || !resolution.caster.hidden ||
         std::any_of(resolution.strikes.begin(), resolution.strikes.end(), is_in_sight);
}

std::string title_of(const Resolution& resolution, Insight insight) {
  if (insight != Insight::dm && resolution.caster.hidden) return "A spell from nowhere";
  return text(capitalised(resolution.caster.name), "'s ",
              insight == Insight::onlooker ? "spell" : resolution.spell);
}

std::string outcome_of(const Resolution& resolution, const Strike& strike, Insight insight) {
  const SpellRolls& rolls = resolution.rolls();
  std::string outcome;
  const auto add = [&](const std::string& words) {
    if (!words.empty()) outcome += text(outcome.empty() ? "" : ", ", words);
  };
  if (rolls.attack) add(attack_in_words(resolution, strike, insight));
  if (rolls.save && (strike.saved || awaited_by(strike, rolls) >= Awaited::save))
    add(save_in_words(strike, insight));
  if (rolls.damage) add(damage_in_words(resolution, strike, insight));
  if (const int healing = healing_dealt(strike, rolls); healing > 0) add(text("healed for ", healing));
  return outcome;
}

std::optional<std::string> summary_of(const Resolution& resolution, Insight insight) {
  const Figures figures = resolution.figures(resolution.rolls());
  std::vector<std::string> parts;
  if (figures.rolls.save) {
    const bool tells_dc = insight == Insight::dm || resolution.caster.is_played;
    parts.push_back(
        text(attribute_title(*figures.rolls.save), " save", tells_dc ? text(" at DC ", figures.dc) : ""));
  }
  if (figures.rolls.damage && !rolls_for_each(figures)) {
    parts.push_back(text(blow_in_words(resolution.strikes.front().blow),
                         figures.rolls.on_save == DamageShare::half ? ", half on a save" : ""));
  }
  if (resolution.other && !figures.other.empty()) {
    // What is counted would say which spell it is.
    const std::string& what = figures.other.front().type;
    parts.push_back(
        text("rolled ", *resolution.other, insight == Insight::onlooker || what.empty() ? "" : " " + what));
  }
  if (parts.empty()) return std::nullopt;
  std::string summary;
  for (const std::string& part : parts) summary += text(summary.empty() ? "" : ", ", part);
  return text(capitalised(summary), ".");
}

std::vector<std::string> outcomes_of(const Resolution& resolution, Insight insight) {
  std::vector<std::pair<std::string, std::vector<std::string>>> groups;
  for (const Strike& strike : resolution.strikes) {
    std::string outcome = outcome_of(resolution, strike, insight);
    if (!is_seen_with(insight, strike) || outcome.empty()) continue;
    auto* group = find_where(groups, [&](const auto& other) {
      return other.first == outcome && !contains(other.second, strike.name);
    });
    if (group == nullptr) group = &groups.emplace_back(std::move(outcome), std::vector<std::string>());
    group->second.push_back(strike.name);
  }
  std::vector<std::string> sentences;
  sentences.reserve(groups.size());
  for (const auto& [outcome, names] : groups)
    sentences.push_back(text(capitalised(listed_briefly(names)), ": ", outcome, "."));
  return sentences;
}

void announce_resolved(Decision& decision, const Resolution& resolution) {
  announce_by_insight(
      decision, resolution, is_seen_with(Insight::onlooker, resolution), [&](Insight insight) {
        std::string sentence = text(title_of(resolution, insight), resolution.is_later ? ", again." : ".");
        if (const std::optional<std::string> summary = summary_of(resolution, insight))
          sentence += " " + *summary;
        for (const std::string& outcome : outcomes_of(resolution, insight)) sentence += " " + outcome;
        SpellResolved news{resolution.id, amount_rolled(resolution, insight)};
        for (const Strike& strike : resolution.strikes) {
          if (const std::optional<StrikeResult> result = result_of(resolution, strike, insight))
            news.results.push_back(*result);
        }
        return std::pair(sentence, news);
      });
}

void announce_settled(Decision& decision, const Resolution& resolution, const Strike& strike,
                      bool is_ruling) {
  announce_by_insight(decision, resolution, !strike.hidden, [&](Insight insight) {
    const std::string outcome = outcome_of(resolution, strike, insight);
    return std::pair(text(title_of(resolution, insight), is_ruling ? ", as the DM rules. " : ". ",
                          capitalised(strike.name), ": ", outcome.empty() ? "nothing" : outcome, "."),
                     SpellSettled{resolution.id, result_of(resolution, strike, insight)});
  });
}

void announce_dismissed(Decision& decision, const Resolution& resolution) {
  announce_by_insight(
      decision, resolution, is_seen_with(Insight::onlooker, resolution), [&](Insight insight) {
        return std::pair(text(title_of(resolution, insight), " is put away."), SpellDismissed{resolution.id});
      });
}

}  // namespace asterism
