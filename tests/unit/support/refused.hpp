#pragma once

#include <string>

#include "base/refusal.hpp"

namespace asterism {

/// "illegal_move: The Tower is…" for an action that is refused, and "accepted" for one that is not.
template <class Action>
std::string answer_to(Action action) {
  try {
    action();
    return "accepted";
  } catch (const Refusal& refusal) {
    return text(name_of(refusal.code), ": ", refusal.message);
  }
}

}  // namespace asterism
