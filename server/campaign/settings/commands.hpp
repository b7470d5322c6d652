// Choosing a campaign's settings.
#pragma once

#include "campaign/state/settings.hpp"
#include "campaign/who.hpp"

namespace asterism {

class Turn;

/// A change of `spell_decks` is a fresh deal for everyone.
struct UpdateSettings {
  static constexpr std::string_view type = "settings.update";
  static constexpr Who who = Who::dm;
  Patch<Settings> settings;
  ASTERISM_SHOWN(settings)
};

using SettingsCommands = TypeList<UpdateSettings>;

void decide(Turn& turn, const UpdateSettings& command);

void choose_first_settings(Turn& turn, const Patch<Settings>& settings);

}  // namespace asterism
