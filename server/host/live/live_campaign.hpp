// A campaign in memory. Whatever changes it is a task, and tasks run one at a time: each decides, waits
// for its write to reach the disk, and only then changes anything. So a failed write needs no rollback, and
// nobody ever sees what is not saved.
#pragma once

#include <boost/container/flat_map.hpp>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "host/auth/keyring.hpp"
#include "host/common/serial_queue.hpp"
#include "host/live/close_reasons.hpp"
#include "host/live/discord_outbox.hpp"
#include "host/live/read_queue.hpp"
#include "host/live/replayed_log.hpp"
#include "host/live/services.hpp"

namespace asterism {
struct CardArt;
}

namespace asterism::host {

class QueuedCommand;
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

  std::vector<CardArt> art_in_order() const;

  // Change these only in a task, once the change is saved.
  storage::Campaign info;
  Keyring keys;
  std::vector<storage::ArtRow> art;
  DiscordOutbox discord;

  // Each spends some of the seat's rate, if any is left.
  bool allows_command(const SeatId& seat);
  bool allows_request(const SeatId& seat);
  /// The end of the seat's line of commands, or null.
  QueuedCommand*& last_command_of(const SeatId& seat) { return traffic_[seat].last_command; }

  Quota uploads;
  Quota downloads;

  /// A task here may read the campaign from a worker: nothing changes it meanwhile.
  const std::shared_ptr<SerialQueue> changes = std::make_shared<SerialQueue>();
  /// Reads hold up no change.
  ReadQueue reads;

  struct Indexing {
    std::int64_t reached = 0;  ///< entries that the search index is known to cover
    bool is_running = false;
  };
  Indexing indexing;

  /// Ends a step of a task in `changes`, which goes on in `then` once the write is on disk.
  void commit(storage::Write write, std::function<void()> then);
  /// Likewise for an entry, which by then has been applied, and each socket told what it may know.
  void commit(NewEntry added, std::function<void()> then);

  /// Closes, in their turn, the claims whose time is up.
  void sweep_claims();

  /// The size of its export.
  std::size_t bytes_used() const;
  /// Refuses what would reach into the room that is kept for the DM's commands.
  void require_room_for(std::size_t exported_bytes) const;
  bool has_used_allowance(const SeatId& seat) const;

  void add_connection(SeatConnection& connection);
  void remove_connection(SeatConnection& connection);
  std::size_t sockets_of(const SeatId& seat) const;
  void broadcast(const std::string& frame);
  /// Closes the sockets whose key has stopped working, or whose role has changed.
  void review_connections();
  void disconnect_all_from(Entrance entrance);

  /// Closes every socket and refuses all that waits. A closed campaign is never used again.
  void close(CloseReason closing, const Refusal& why);
  /// Likewise, once the change under way has been saved and answered.
  void close_when_settled(CloseReason closing, const Refusal& why);
  bool is_closed() const { return closed_; }
  std::size_t waiting() const { return changes->size() + reads.under_way() + snapshots_under_way_; }

  /// Has a snapshot written in the background, unless few entries have come since the last.
  void snapshot();
  Clock::time_point last_used = Clock::now();

 private:
  struct SeatTraffic {
    TokenBucket commands;
    TokenBucket requests;
    QueuedCommand* last_command = nullptr;
  };

  void require_room_for(const NewEntry& added, std::size_t exported_bytes) const;
  std::optional<SeatClaim> claim_admitted_by(const LogEntry& entry) const;
  void publish(const LogEntry& entry, const StoredEntry& stored, const SeatConnection* asker);
  bool is_due_a_snapshot() const;
  void follow_roster();
  std::vector<SeatId> online() const;
  void close_in_doubt();

  Services& services_;
  ReplayedLog log_;
  std::vector<SeatConnection*> connections_;
  boost::container::flat_map<SeatId, SeatTraffic> traffic_;
  std::size_t snapshots_under_way_ = 0;
  Clock::time_point next_snapshot_ = Clock::now();
  bool closed_ = false;
};

}  // namespace asterism::host
