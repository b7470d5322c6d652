// A campaign in memory. Whatever changes it is a task, and tasks run one at a time: each decides, waits
// for its write to reach the disk, and only then changes anything. So a failed write needs no rollback, and
// nobody ever sees what is not saved.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "host/auth/keyring.hpp"
#include "host/common/serial_queue.hpp"
#include "host/live/close_reasons.hpp"
#include "host/live/discord_outbox.hpp"
#include "host/live/replayed_log.hpp"
#include "host/live/services.hpp"

namespace asterism::host {

class SeatConnection;

/// All that is read from disk to bring a campaign into memory.
struct LoadedCampaign {
  storage::Campaign info;
  ReplayedLog log;
  std::vector<storage::KeyRow> keys;
  std::vector<storage::ArtRow> art;
  std::string discord_link{};
};

struct NewEntry {
  LogEntry entry;
  const SeatConnection* asker = nullptr;  ///< gets the update as its answer
  storage::Write also{};                  ///< saved in the same transaction
};

class LiveCampaign : public std::enable_shared_from_this<LiveCampaign> {
 public:
  LiveCampaign(Services& services, LoadedCampaign loaded);

  const State& state() const { return log_.state; }
  const ReplayedLog& log() const { return log_; }
  const Seat* holder_of(const std::string& key_hash) const {
    return keys.holder_of(key_hash, state().roster);
  }

  // Change these only in a task, once the change is saved.
  storage::Campaign info;
  Keyring keys;
  std::vector<storage::ArtRow> art;
  DiscordOutbox discord;

  struct SeatRates {
    TokenBucket commands;
    TokenBucket requests;
  };
  std::map<SeatId, SeatRates> rates;
  Quota uploads;
  Quota downloads;

  /// A task here may read the campaign from a worker: nothing changes it meanwhile.
  const std::shared_ptr<SerialQueue> changes = std::make_shared<SerialQueue>();
  /// Reads wait in a line of their own: they hold up no change, and one campaign never takes every worker.
  const std::shared_ptr<SerialQueue> reads = std::make_shared<SerialQueue>();

  /// Ends a step of a task in `changes`, which goes on in `then` once the write is on disk.
  void commit(storage::Write write, std::function<void()> then);
  /// Likewise for an entry, which by then has been applied, and each socket told what it may know.
  void commit(NewEntry added, std::function<void()> then);

  /// Closes, in their turn, the claims whose time is up.
  void sweep_claims();

  /// Refuses what would make the campaign too big to export.
  void require_room_for(std::size_t exported_bytes) const;

  void add_connection(SeatConnection& connection);
  void remove_connection(SeatConnection& connection);
  void broadcast(const std::string& frame);
  /// Closes the sockets whose key has stopped working, or whose role has changed.
  void review_connections();
  void disconnect_all_from(Entrance entrance);

  /// Closes every socket and refuses all that waits. A closed campaign is never used again.
  void close(CloseReason closing, const Refusal& why);
  /// Likewise, once the change under way has been saved and answered.
  void close_when_settled(CloseReason closing, const Refusal& why);
  bool is_closed() const { return closed_; }
  std::size_t waiting() const { return changes->size() + reads->size(); }

  /// Has a snapshot written in the background, unless few entries have come since the last.
  void snapshot();
  Clock::time_point last_used = Clock::now();

 private:
  std::optional<SeatClaim> claim_admitted_by(const LogEntry& entry) const;
  void publish(const LogEntry& entry, const StoredEntry& stored, const SeatConnection* asker);
  bool is_due_a_snapshot() const;
  void follow_roster();
  std::vector<SeatId> online() const;
  void close_in_doubt();

  Services& services_;
  ReplayedLog log_;
  std::vector<SeatConnection*> connections_;
  Clock::time_point next_snapshot_ = Clock::now();
  bool closed_ = false;
};

}  // namespace asterism::host
