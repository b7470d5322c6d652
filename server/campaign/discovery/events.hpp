#pragma once

#include "base/wrappers.hpp"

namespace asterism {

/// A document that storage keeps outside snapshots. It replaces the last one with the same key.
struct Paper {
  std::string key;
  ASTERISM_STORED(key)
};

using DiscoveryEvents = TypeList<>;
using DiscoveryNews = TypeList<>;

}  // namespace asterism
