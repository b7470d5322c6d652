// What a change to the list would make false, for the DM to see before choosing.
#include "games/magic/spell_list/view.hpp"
#include "games/magic/spell_list/changes.hpp"
#include "games/magic/spell_list/taught.hpp"

namespace asterism {
namespace {

template <class Change>
ListPreview preview_of(const StateReader& state, Change change) {
  ListPreview preview{made_false_by(state, list_after(state, change))};
  change.known_too = true;
  preview.with_known_too = made_false_by(state, list_after(state, change));
  return preview;
}

}  // namespace

ListPreview answer(const Viewer& viewer, const DocumentStore& /*documents*/, const ListPreviewQuery& query) {
  require_role(viewer.seat(), Who::dm);
  const StateReader& state = viewer.state();
  const std::array asked{query.cap.has_value(), query.ban.has_value(), query.unban.has_value()};
  require(std::count(asked.begin(), asked.end(), true) <= 1, Code::bad_request,
          "Preview one change at a time.");

  if (query.cap) return preview_of(state, CapLevel{*query.cap});
  if (query.ban) return preview_of(state, BanSpell{*query.ban, true});
  if (query.unban) return preview_of(state, BanSpell{*query.unban, false});
  const std::vector<std::string> sentences = made_false_by(state, list_after(state, UndoListStep{}));
  return {sentences, sentences};
}

}  // namespace asterism
