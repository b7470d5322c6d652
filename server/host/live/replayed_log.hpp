// A campaign's log and what it adds up to: writing it, and reading it back.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "campaign/campaign.hpp"
#include "host/live/allowances.hpp"
#include "host/live/receipts.hpp"
#include "storage/reader.hpp"
#include "storage/transaction.hpp"

namespace asterism::host {

/// This instant, with the system's luck.
Moment this_moment();

/// An entry as the database takes it, so that the writer's thread has nothing left to encode.
struct StoredEntry {
  StoredEntry(const LogEntry& entry, std::int64_t number);
  void write(storage::Transaction& to, storage::CampaignRow campaign) const;

  storage::EntryRow row;
  std::vector<std::pair<std::string, std::string>> papers;  ///< bodies by key
};

struct ReplayedLog {
  /// Applies the next entry of the log.
  PartSet take(const LogEntry& entry, std::size_t stored_bytes);
  /// Likewise for one that no rule of ours vouches for: it refuses as `damaged` if what the entry changed
  /// breaks an invariant. What undo could bring back is left for `check_state`, once all are taken.
  void take_checked(const LogEntry& entry, std::size_t stored_bytes);
  storage::Snapshot snapshot() const;
  std::int64_t entries_past_snapshot() const { return entries - entries_in_snapshot; }

  State state;
  Receipts receipts;
  std::int64_t entries = 0;
  std::size_t exported_bytes = 0;
  std::int64_t entries_in_snapshot = 0;
  Allowances allowances{};
};

/// Reads the snapshot and the entries after it, or the whole log if the snapshot is of no use. Blocks.
ReplayedLog replay_log(storage::Reader& reader, storage::CampaignRow campaign);

/// Applies a stored entry and gives its time, unless it is unreadable or breaks a rule. Then the log is
/// spoilt.
std::optional<Time> take_if_sound(ReplayedLog& log, const std::string& stored);

/// Whether every entry from the first is there and sound, as an import would need. Blocks.
bool replays_whole(storage::Reader& reader, storage::CampaignRow campaign);

}  // namespace asterism::host
