// What a seat can ask to read: whatever is too big, too slow or too rarely wanted to be in its view.
// A query has a `type`, a `who`, an `Answer` type and an `answer` function, and changes nothing.
#pragma once

#include "campaign/sight/chronicle.hpp"
#include "campaign/sight/discovery.hpp"
#include "campaign/sight/spellbook.hpp"
#include "campaign/sight/view.hpp"

namespace asterism {

/// The whole view. Asked as another seat, it is how the DM sees as a player.
struct ViewQuery {
  static constexpr std::string_view type = "view";
  static constexpr Who who = Who::anyone;
  using Answer = View;
  ASTERISM_SHOWN()
};

inline View answer(const Viewer& viewer, const Records& /*records*/, const ViewQuery& /*query*/) {
  return view_of(viewer);
}

using Queries = decltype(TypeList<ViewQuery, ChronicleQuery, RecapQuery>{} + TestQueries{} +
                         SpellbookQueries{} + DiscoveryQueries{});
using Query = VariantOf<Queries>;

}  // namespace asterism
