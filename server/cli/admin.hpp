// The commands with which a host looks after a data folder. Faults are thrown as one clear line.
#pragma once

#include <string>

#include "storage/database/data_folder.hpp"

namespace asterism::cli {

// These four are safe while a server runs.
void back_up(const std::string& data, const std::string& file);
void list_campaigns(const std::string& data);
void print_host_link(const std::string& data);
void print_dm_link(const std::string& data, const std::string& campaign);

void restore(const std::string& data, const std::string& file);

/// A line that keeps a mistyped --data from passing for a server whose campaigns are gone.
std::string new_folder_notice(const storage::DataFolder& folder);

}  // namespace asterism::cli
