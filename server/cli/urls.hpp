// Where a server can be reached, and telling its host so.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "host/common/options.hpp"
#include "storage/database/data_folder.hpp"

namespace asterism::cli {

inline constexpr std::string_view host_key_note = "host-key";

struct Urls {
  std::string here;                   ///< from this machine
  std::optional<std::string> nearby;  ///< from others on its network
};

Urls urls_of(const std::string& listening_address, std::uint16_t port);

/// What `serve` prints. The first line holds the server's own address.
std::string greeting(const Urls& urls, const host::Options& options, bool hide_host_key);

/// The best address to give others is kept in the data folder, for the links that other commands print.
void remember_url(const storage::DataFolder& folder, const Urls& urls, const host::Options& options);
std::string remembered_url(const storage::DataFolder& folder);

}  // namespace asterism::cli
