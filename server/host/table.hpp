// A campaign in memory. Whatever changes it is an errand, and errands run one at a time: each decides, waits
// for its write to reach the disk, and only then changes anything. So a failed write needs no rollback, and
// nobody ever sees what is not saved.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "host/closing.hpp"
#include "host/errands.hpp"
#include "host/keyring.hpp"
#include "host/ledger.hpp"
#include "host/services.hpp"

namespace asterism::host {

class Guest;

/// All that is read from disk to set a table.
struct Setting {
  storage::Campaign campaign;
  Ledger ledger;
  std::vector<storage::KeyRow> keys;
  std::vector<storage::ArtRow> art;
};

class Table : public std::enable_shared_from_this<Table> {
 public:
  Table(Services& services, Setting setting);

  const State& state() const { return ledger_.state; }
  const Ledger& ledger() const { return ledger_; }
  const Seat* holder_of(const std::string& key_hash) const {
    return keys.holder_of(key_hash, state().roster);
  }

  // Change these only in an errand, once the change is saved.
  storage::Campaign campaign;
  Keyring keys;
  std::vector<storage::ArtRow> art;

  struct Allowances {
    Allowance commands;
    Allowance requests;
  };
  std::map<SeatId, Allowances> allowances;
  Quota uploads;
  Quota downloads;

  /// For changes.
  void enqueue(Errand errand);

  // An errand's step may end by calling one of these three, and goes on in `then`.
  void save(storage::Write write, std::function<void()> then);
  /// Saves an entry together with `also`, applies it, and tells each socket what it may know, `asker` as its
  /// answer.
  void record(Entry entry, const Guest* asker, storage::Write also, std::function<void()> then);
  /// `work` runs on a worker, and may read the table: nothing changes it meanwhile.
  template <class Work, class Then>
  void think(Workers& workers, Work work, Then then) {
    workers.run(std::move(work), changes_.later(shared_from_this(), [then = std::move(then)](auto result) {
      then(result.get());
    }));
  }

  /// Reads wait in a line of their own: they hold up no change, and one table never takes every worker.
  /// `prepare` runs on the loop and returns the work for a worker, whose result goes to `done`.
  void read(std::function<std::function<Response()>()> prepare, std::function<void(Response)> done,
            std::function<void(const Refusal&)> refused);

  /// Refuses what would make the campaign too big to export.
  void require_room_for(std::size_t exported_bytes) const;

  void add_guest(Guest& guest);
  void remove_guest(Guest& guest);
  void tell_everyone(const std::string& frame);
  /// Closes the sockets whose key has stopped working, or whose role has changed.
  void review_guests();

  /// Closes every socket and refuses all that waits. A closed table is never used again.
  void close(Closing closing, const Refusal& why);
  /// Likewise, once the change under way has been saved and answered.
  void close_when_settled(Closing closing, const Refusal& why);
  bool is_closed() const { return closed_; }
  std::size_t waiting() const { return changes_.size() + reads_.size(); }

  /// Has a snapshot written in the background, unless few entries have come since the last.
  void snapshot();
  Clock::time_point last_used = Clock::now();

 private:
  void publish(const Entry& entry, const StoredEntry& stored, const Guest* asker);
  bool is_due_a_snapshot() const;
  void follow_roster();
  std::vector<SeatId> online() const;
  void close_in_doubt();

  Services& services_;
  Ledger ledger_;
  Errands changes_;
  Errands reads_;
  std::vector<Guest*> guests_;
  Clock::time_point next_snapshot_ = Clock::now();
  bool closed_ = false;
};

}  // namespace asterism::host
