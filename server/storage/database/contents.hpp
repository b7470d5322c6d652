// Private to storage/. What a database holds, whether that is whole, and how it stands to another's.
#pragma once

#include <cstdint>
#include <vector>

#include "storage/database/connection.hpp"

namespace asterism::storage {

/// For a database of any version.
std::vector<LogSummary> summarise(Connection& database);

/// Whether `later` has the same campaign, with at least the entries that `log` ends with. Any version.
bool continues(Connection& later, const LogSummary& log);

enum class Lineage : std::uint8_t {
  earlier,          ///< it holds nothing that the other lacks
  before_deletion,  ///< likewise, but for campaigns that have been deleted since
  other,            ///< it is further on, went another way, or is another server's
};
Lineage lineage_of(Connection& database, Connection& later);

/// The campaigns with a row that is missing or does not match its checksum. For the present version.
std::vector<Campaign> find_damage(Connection& database);

}  // namespace asterism::storage
