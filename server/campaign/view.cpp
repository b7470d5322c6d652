#include "campaign/view.hpp"

#include "base/containers.hpp"

namespace asterism {

Settings settings_view(const Viewer& viewer) {
  return viewer.state().get<Settings>();
}

std::vector<CharacterView> characters_view(const Viewer& viewer) {
  std::vector<CharacterView> views;
  for (const Character* character : viewer.characters()) {
    CharacterView& view = views.emplace_back();
    Games::CharacterFacts::for_each(
        [&]<class Facts>() { static_cast<Facts&>(view) = Facts::of(viewer, *character); });
  }
  return views;
}

Nullable<UndoView> undo_view(const Viewer& viewer) {
  if (!viewer.is_dm()) return std::nullopt;
  const StateReader& state = viewer.state();
  const auto& history = state.get<History>();
  if (history.empty()) return std::nullopt;

  const Step& step = *start_of_undo(history);
  UndoView view{history.back().id, step.heard.at(0).text};
  for (const Seat& seat : state.roster().seats) {
    const auto reached_it = [&](const Heard& heard) { return Viewer(state, seat).hears(heard.audience); };
    if (seat.role != Role::dm && find_where(step.heard, reached_it) != nullptr)
      view.seen_by.push_back(seat.id);
  }
  return view;
}

View view_of(const Viewer& viewer) {
  View view;
  view.visit_members([&](auto&... sections) { (sections.emplace(sections.build(viewer)), ...); });
  return view;
}

}  // namespace asterism
