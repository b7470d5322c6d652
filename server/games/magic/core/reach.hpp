// Everything that some cards could be laid as.
#pragma once

#include <vector>

#include "games/magic/core/laying.hpp"

namespace asterism {

/// One laying for each asterism within reach, in list order. An innate arcana that is not held is stood in
/// for by the card least missed: a minor, else a focus, else a fulcrum.
std::vector<Laying> layings_in_reach(const Cards& held, const Cards& innate);

}  // namespace asterism
