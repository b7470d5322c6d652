#include "campaign/discovery/pins.hpp"

namespace asterism {

AsterismSet discovered_asterisms(const State& /*state*/) {
  return {};
}

AsterismSet known_asterisms(const State& state) {
  return discovered_asterisms(state);
}

}  // namespace asterism
