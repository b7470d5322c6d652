#include "host/live/replayed_log.hpp"

#include <spdlog/spdlog.h>

#include <chrono>
#include <stdexcept>

#include "archive/export_file.hpp"
#include "archive/stored.hpp"
#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "campaign/draft.hpp"
#include "campaign/records.hpp"
#include "host/common/secrets.hpp"

namespace asterism::host {
namespace {

ReplayedLog from_snapshot(const storage::Snapshot& snapshot) {
  return {from_stored<State>(snapshot.state),
          Receipts::from_stored(snapshot.receipts),
          snapshot.entries,
          static_cast<std::size_t>(snapshot.log_bytes),
          snapshot.entries,
          Allowances::from_stored(snapshot.allowances)};
}

ReplayedLog caught_up(ReplayedLog log, storage::Reader& reader, storage::CampaignRow campaign) {
  const std::int64_t length = reader.length(campaign);
  for (std::vector<storage::EntryRow> rows; !(rows = reader.entries_after(campaign, log.entries)).empty();) {
    for (const storage::EntryRow& row : rows) {
      require(row.number == log.entries + 1, Code::damaged, "The log has a gap.");
      log.take(from_stored<LogEntry>(row.body), row.body.size());
    }
  }
  require(log.entries >= length, Code::damaged, "The log is cut short.");
  check_state(log.state);
  return log;
}

/// A snapshot of version 1 holds nothing of the retired, but its log does.
ReplayedLog with_the_departed(ReplayedLog log, storage::Reader& reader, storage::CampaignRow campaign) {
  const Play& play = log.state.play;
  if (play.standings.size() + play.departed.left.size() >= log.state.roster.characters.size()) return log;
  try {
    return caught_up({}, reader, campaign);
  } catch (const Refusal&) {
    return log;
  }
}

}  // namespace

Moment this_moment() {
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  return {std::chrono::duration_cast<std::chrono::milliseconds>(now).count(), system_chance()};
}

StoredEntry::StoredEntry(const LogEntry& entry, std::int64_t number)
    : row{number, entry.id.value, to_stored(entry)} {
  for (const Document& paper : entry.papers) papers.emplace_back(index_key(paper), to_stored(paper));
}

void StoredEntry::write(storage::Transaction& to, storage::CampaignRow campaign) const {
  to.append(campaign, row);
  for (const auto& [key, body] : papers) to.put_document(campaign, key, body);
}

PartSet ReplayedLog::take(const LogEntry& entry, std::size_t stored_bytes) {
  const PartSet touched = apply(state, entry);
  ++entries;
  exported_bytes += archive::exported_entry_size(stored_bytes);
  if (entry.command.empty()) return touched;
  receipts.note(entry.seat, entry.command, entries);
  if (const Seat* sender = find_by_id(state.roster.seats, entry.seat);
      sender != nullptr && sender->role != Role::dm)
    allowances.charge(entry.seat, entry.at, stored_bytes);
  return touched;
}

void ReplayedLog::take_checked(const LogEntry& entry, std::size_t stored_bytes) {
  const PartSet touched = take(entry, stored_bytes);
  check_invariants(state, entries == 1 ? PartSet::all() : touched);
}

storage::Snapshot ReplayedLog::snapshot() const {
  return {entries, static_cast<std::int64_t>(exported_bytes), receipts.to_stored(), to_stored(state),
          allowances.to_stored()};
}

ReplayedLog replay_log(storage::Reader& reader, storage::CampaignRow campaign) {
  try {
    if (const std::optional<storage::Snapshot> snapshot = reader.snapshot(campaign)) {
      return caught_up(with_the_departed(from_snapshot(*snapshot), reader, campaign), reader, campaign);
    }
  } catch (const Refusal&) {
    spdlog::warn("event=snapshot_ignored");
  }
  return caught_up({}, reader, campaign);
}

std::optional<Time> take_if_sound(ReplayedLog& log, const std::string& stored) {
  try {
    const auto entry = from_stored<LogEntry>(stored);
    log.take(entry, stored.size());
    check_state(log.state);
    return entry.at;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

bool replays_whole(storage::Reader& reader, storage::CampaignRow campaign) {
  ReplayedLog log;
  try {
    for (const std::int64_t length = reader.length(campaign); log.entries < length;) {
      const std::vector<storage::EntryRow> rows = reader.entries_after(campaign, log.entries);
      if (rows.empty()) return false;
      for (const storage::EntryRow& row : rows) {
        if (row.number != log.entries + 1) return false;
        log.take_checked(from_stored<LogEntry>(row.body), row.body.size());
      }
    }
    check_state(log.state);
  } catch (const Refusal&) {
    return false;
  } catch (const std::logic_error&) {
    return false;
  }
  return true;
}

}  // namespace asterism::host
