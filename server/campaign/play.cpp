#include "campaign/play.hpp"

#include "base/containers.hpp"
#include "base/invariant.hpp"

namespace asterism {

Play play_of(const StateReader& state) {
  Play play;
  play.visit_members([&]<class... Part>(Part&... part) { ((part = state.get<Part>()), ...); });
  return play;
}

Outline StandingPut::apply_to(Standings& standings) const {
  const Standing* before = find_in(standings, character);
  bool is_alike = before != nullptr;
  Games::Standing::for_each([&]<class Share>() {
    if constexpr (requires { &Share::outline; })
      is_alike = is_alike && before->Share::outline() == standing.Share::outline();
  });
  standings[character] = standing;
  return is_alike ? Outline::kept : Outline::changed;
}

void StandingErased::apply_to(Standings& standings) const {
  standings.erase(character);
}

void DepartedPut::apply_to(Departed& departed) const {
  departed.left.erase(character);
  if (standing) departed.left[character] = *standing;
}

void check_departed(const Departed& departed, const Standings& standings) {
  for (const auto& [id, standing] : departed.left)
    ensure(!standings.contains(id), "A character is both in play and departed.");
}

void check_standings(const Standings& standings, const Roster& roster) {
  for (const auto& [id, standing] : standings)
    ensure(find_by_id(roster.characters, id) != nullptr, "A character in play has no sheet.");
}

}  // namespace asterism
