// Runs the games' invariants. What each depends on is read from its parameters.
#include "campaign/apply_event.hpp"
#include "campaign/draft.hpp"

namespace asterism {
namespace {

using Invariants = Concat<InvariantList<check_standings, check_departed>, Games::Invariants>;

template <class Parameter>
struct Argument {
  using Part = std::remove_cvref_t<Parameter>;
  static constexpr PartSet source = part_set<Part>();
  static const Part& from(const StateReader& state) { return state.get<Part>(); }
};

template <class Share>
struct Argument<StandingsOf<Share>> {
  static constexpr PartSet source = part_set<Standings>();
  static StandingsOf<Share> from(const StateReader& state) { return {state}; }
};

template <class... Parameters>
void check_if_changed(void (*check)(Parameters...), const StateReader& state, PartSet changed) {
  if ((changed.meets(Argument<Parameters>::source) || ...)) check(Argument<Parameters>::from(state)...);
}

}  // namespace

void check_invariants(const StateReader& state, PartSet changed) {
  Invariants::for_each([&]<class Each>() { check_if_changed(Each::function, state, changed); });
}

void check_state(const State& state) {
  check_invariants(state, PartSet::all());

  // So must every state that undo can bring back.
  PartSet restored = part_set<Roster>();
  restored |= part_set<Settings>();
  MemberTypes<Play>::for_each([&]<class Part>() { restored |= part_set<Part>(); });
  Draft earlier(state);
  while (!earlier.part<History>().empty()) {
    apply_event(earlier, latest_step_undone(earlier));
    check_invariants(earlier, restored);
  }
}

}  // namespace asterism
