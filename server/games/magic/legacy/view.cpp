#include "games/magic/legacy/view.hpp"

#include "table/core/viewer.hpp"

namespace asterism {

Goods answer(const Viewer& viewer, const DocumentStore& /*documents*/, const EstateQuery& query) {
  const Character& departed = viewer.departed(query.character);
  require(viewer.owns(departed), Code::forbidden, "What ", departed.name(), " left is not yours to see.");
  const Belongings& left = *viewer.state().left_behind<Belongings>(departed.id);
  return {left.satchel, left.gold};
}

}  // namespace asterism
