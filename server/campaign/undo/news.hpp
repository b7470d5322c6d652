// Those who heard of a step hear that it was taken back.
#pragma once

#include "campaign/state/history.hpp"
#include "campaign/topic.hpp"

namespace asterism {

struct Undone {
  static constexpr std::string_view type = "undone";
  static constexpr Topic topic = Topic::table;
  EntryId step;
  ASTERISM_SHOWN(step)
};

using UndoNews = TypeList<Undone>;

}  // namespace asterism
