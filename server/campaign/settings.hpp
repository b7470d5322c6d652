// The choices that a DM makes for a campaign.
#pragma once

#include <string>
#include <vector>

#include "base/joined.hpp"
#include "campaign/games.hpp"

namespace asterism {

struct Settings : JoinedFrom<Games::Settings> {};

/// A change of `spell_decks` is a fresh deal for everyone.
struct UpdateSettings {
  static constexpr std::string_view type = "settings.update";
  static constexpr Who who = Who::dm;
  Patch<Settings> settings;
  ASTERISM_SHOWN(settings)
};

void decide(Decision& decision, const UpdateSettings& command);
void choose_first_settings(Decision& decision, const Patch<Settings>& settings);

struct SettingsPut {
  static constexpr std::string_view type = "settings.put";
  Settings settings;
  ASTERISM_STORED(settings)

  void apply_to(Settings& chosen) const { chosen = settings; }
};

struct SettingsUpdated {
  static constexpr std::string_view type = "settings.updated";
  static constexpr Topic topic = Topic::table;
  std::vector<std::string> settings;  ///< the names of those that were given
  ASTERISM_SHOWN(settings)
};

}  // namespace asterism
