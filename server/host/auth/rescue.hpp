// A way back in for a DM who is locked out. Only the server may write to the database, so the host's command
// leaves a key's hash in the data folder, and the server adopts that key when it is first used.
#pragma once

#include <string>
#include <string_view>

#include "storage/database/data_folder.hpp"

namespace asterism::host {

/// Returns the new key. It replaces any that is still unused.
std::string leave_rescue_key(const storage::DataFolder& folder, std::string_view campaign);
bool is_rescue_key(const storage::DataFolder& folder, std::string_view campaign, std::string_view key);
void forget_rescue_key(const storage::DataFolder& folder, std::string_view campaign);

}  // namespace asterism::host
