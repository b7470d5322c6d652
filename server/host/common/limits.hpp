// The limits on what a server takes from the network. Those on what a campaign holds are in base/limits.hpp.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

#include "protocol/limits.hpp"

namespace asterism::limits {

inline constexpr std::size_t kib = 1024;
inline constexpr std::size_t mib = 1024 * kib;

inline constexpr std::size_t queued_for_socket = mib;
inline constexpr std::size_t spreadsheet = 16 * mib;
inline constexpr std::size_t image = mib;
inline constexpr std::size_t images = 500;         ///< in a campaign
inline constexpr std::uint32_t image_side = 4096;  ///< in pixels
inline constexpr std::size_t import = 256 * mib;
inline constexpr std::size_t backup = 2048 * mib;  ///< as sent from the page This server
inline constexpr std::size_t entry = 24 * mib;     ///< one row of the log, as stored
inline constexpr std::size_t campaign_mib = 250;   ///< as exported, so that an export always fits an import

// Of that room, each seat but the DM's may take a fifth, and the last twenty-fifth is for the DM's commands.
inline constexpr std::size_t allowances_in_campaign = 5;
inline constexpr std::size_t reserves_in_campaign = 25;
inline constexpr std::size_t forgiven_each_day = 256 * kib;  ///< of what a seat has taken

// Request bodies held in memory at once, and imports held on disk.
inline constexpr std::size_t uploads_to_campaign = 40 * mib;
inline constexpr std::size_t uploads_to_server = 160 * mib;
inline constexpr std::size_t imports_at_once = 4;

inline constexpr std::size_t sockets_from_address = 200;
inline constexpr std::size_t connections_from_address = 400;  ///< sockets included
inline constexpr std::size_t connections_through_tunnel = 800;
inline constexpr std::chrono::seconds wait_for_hello{10};

inline constexpr std::size_t keys_of_seat = 200;
inline constexpr std::size_t sockets_of_seat = 20;
inline constexpr std::size_t remembered_commands = 100;   ///< of each seat
inline constexpr std::size_t remembered_campaigns = 100;  ///< by each browser
inline constexpr std::size_t unanswered_on_socket = 64;   ///< then we stop reading from it
inline constexpr std::size_t changes_waiting = 400;       ///< on one campaign
inline constexpr std::size_t reads_waiting = 200;         ///< of one seat
inline constexpr std::size_t downloads_of_campaign = 3;

/// A burst, then a steady flow.
struct Rate {
  double per_second;
  double burst;
};

inline constexpr int commands_per_second = 20;
inline constexpr int command_burst_seconds = 3;
inline constexpr Rate requests_from_seat{100, 1'000};  ///< a page may ask for 78 images at once
inline constexpr Rate wrong_keys_from_address{0.5, 60};
inline constexpr Rate campaigns_from_host{1, 500};
inline constexpr Rate campaigns_from_stranger{0.05, 20};

}  // namespace asterism::limits
