// The commands with which a host looks after a data folder. Faults are thrown as one clear line.
#pragma once

#include <string>

namespace asterism::cli {

// These three are safe while a server runs.
void back_up(const std::string& data, const std::string& file);
void list_campaigns(const std::string& data);
void print_dm_link(const std::string& data, const std::string& campaign);

void restore(const std::string& data, const std::string& file);

}  // namespace asterism::cli
