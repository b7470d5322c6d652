// Private to storage/. Going back to a backup must not let in anyone who has been shut out since.
#pragma once

#include <cstddef>

#include "storage/database/connection.hpp"

namespace asterism::storage {

/// Takes out of `restored` the keys and invites that `witness` knows were revoked, and puts in those that
/// replaced them. `restored` is of the present version, and came from a backup of `version_restored`.
void keep_revoked(Connection& restored, std::size_t version_restored, Connection& witness);

}  // namespace asterism::storage
