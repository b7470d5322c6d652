// What the table is told of its settings.
#pragma once

#include <string>
#include <vector>

#include "base/wrappers.hpp"
#include "campaign/topic.hpp"

namespace asterism {

struct SettingsUpdated {
  static constexpr std::string_view type = "settings.updated";
  static constexpr Topic topic = Topic::table;
  std::vector<std::string> settings;  ///< the names of those that were given
  ASTERISM_SHOWN(settings)
};

using SettingsNews = TypeList<SettingsUpdated>;

}  // namespace asterism
