#include "campaign/settings.hpp"

#include <algorithm>

#include "table/core/decision.hpp"

namespace asterism {
namespace {

Settings tidied(Settings settings) {
  Games::Settings::for_each([&]<class Group>() { static_cast<Group&>(settings).tidy(); });
  return settings;
}

void announce_change(Decision& decision, const Patch<Settings>& patch) {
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
  decision.announce(everyone(), text("The DM sets ", listed(phrases), "."), news);
}

}  // namespace

void choose_first_settings(Decision& decision, const Patch<Settings>& settings) {
  decision.record(SettingsPut{tidied(settings.applied_to({}))});
}

void decide(Decision& decision, const UpdateSettings& command) {
  if (command.settings.given == 0) return;
  decision.record(SettingsPut{tidied(command.settings.applied_to(decision.get<Settings>()))});
  announce_change(decision, command.settings);
  Games::on_settings_change(decision);
}

}  // namespace asterism
