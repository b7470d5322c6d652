#include "campaign/state/history.hpp"

namespace asterism {

void rewind(Play& play, const Step& step) {
  play = step.before.unpacked().applied_to(std::move(play));
}

}  // namespace asterism
