// What a seat can ask to read: whatever is too big, too slow or too rarely wanted to be in its view.
// A query has a `type`, a `who`, an `Answer` type and an `answer` function, and changes nothing.
#pragma once

#include "base/one_of.hpp"
#include "campaign/view.hpp"
#include "campaign/view_chronicle.hpp"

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

using Queries =
    Concat<TypeList<ViewQuery, ChronicleQuery, RecapQuery, EveningQuery, UnseenQuery>, Games::Queries>;
struct AllQueries : Queries {};
using Query = OneOf<AllQueries>;

}  // namespace asterism
