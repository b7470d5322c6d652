#include <algorithm>
#include <set>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "campaign/hands/dealing.hpp"
#include "campaign/settings/commands.hpp"
#include "campaign/turn.hpp"

namespace asterism {
namespace {

void tidy_attributes(std::vector<std::string>& attributes) {
  checked_number(static_cast<int>(attributes.size()), "The number of attributes", 1, limits::attributes);
  std::set<std::string> titles;
  for (std::string& attribute : attributes) {
    attribute = checked_line(attribute, "An attribute's name", limits::name);
    require(titles.insert(lower_case(attribute_title(attribute))).second, Code::bad_request,
            "Two attributes are called ", attribute_title(attribute), ".");
  }
}

void check_extra_arcana(const ExtraArcana& extra) {
  for (const auto& [class_name, rows] : extra) {
    require(caster_class(class_name) != nullptr, Code::bad_request,
            "Only the eight casting classes have extra innate arcana. Give any other an override.");
    require(rows.size() <= major_count, Code::bad_request,
            "A class cannot have more innate arcana than there are majors.");
    for (const ExtraArcanum& row : rows) {
      require(contains(extra_arcana_levels, row.level), Code::bad_request,
              "Innate arcana come at levels 5, 13 and 17.");
      require(row.card.is_major(), Code::bad_request, "Only a major can be innate, and ", row.card,
              " is a minor.");
    }
  }
}

void tidy_dire_majors(Cards& cards) {
  for (const Card card : cards) {
    require(card.is_major() && card != Major::fool, Code::bad_request,
            "A critical failure can be any major but the Fool, so not ", card, ".");
  }
  std::sort(cards.begin(), cards.end());
  cards.erase(std::unique(cards.begin(), cards.end()), cards.end());
}

void tidy_themes(std::map<Suit, std::string>& themes) {
  std::erase_if(themes, [](const auto& theme) { return trimmed(theme.second).empty(); });
  for (auto& [suit, theme] : themes) theme = checked_line(theme, "A theme", limits::target);
}

Settings checked(Settings settings) {
  tidy_attributes(settings.attributes);
  check_extra_arcana(settings.extra_arcana);
  tidy_dire_majors(settings.dire_majors);
  tidy_themes(settings.themes);
  return settings;
}

void announce_change(Turn& turn, const Patch<Settings>& patch) {
  SettingsUpdated news;
  std::vector<std::string> phrases;
  int index = 0;
  for_each_member(patch.values, [&]<class Value>(std::string_view name, const Value& value) {
    if ((patch.given >> index++ & 1U) == 0) return;
    news.settings.emplace_back(name);
    std::string& phrase = phrases.emplace_back(name);
    if constexpr (Named<Value>) phrase += text(" to “", name_of(value), "”");
    std::replace(phrase.begin(), phrase.end(), '_', ' ');
  });
  turn.announce(everyone(), text("The DM sets ", listed(phrases), "."), news);
}

}  // namespace

void choose_first_settings(Turn& turn, const Patch<Settings>& settings) {
  turn.record(SettingsPut{checked(settings.applied_to({}))});
  turn.record(DecksLaid{turn.settings().spell_decks});
}

void decide(Turn& turn, const UpdateSettings& command) {
  if (command.settings.given == 0) return;
  const Settings& before = turn.state().settings();
  const Settings after = checked(command.settings.applied_to(before));
  const bool decks_change = after.spell_decks != before.spell_decks;
  require(turn.play().casts.empty() || (!decks_change && after.magic == before.magic), Code::wrong_stage,
          "A cast is pending. Finish or void it before changing the decks or the kind of magic.");

  turn.record(SettingsPut{after});
  announce_change(turn, command.settings);
  if (decks_change) turn.record(DecksLaid{after.spell_decks});
  if (decks_change || after.has_hands() != before.has_hands()) {
    for (const Character& character : turn.characters()) fit_hand(turn, character);
  }
}

}  // namespace asterism
