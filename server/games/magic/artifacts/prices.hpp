// What cards cost as artifacts.
#pragma once

#include <vector>

#include "cards/chance.hpp"

namespace asterism {

/// A price in gold for every card, by its index. A minor is within a quarter of ten times its face value,
/// and a major is from 100 to 500.
std::vector<int> roll_prices(Chance& chance);

}  // namespace asterism
