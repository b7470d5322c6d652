#include "host/table.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "archive/export_file.hpp"
#include "host/guest.hpp"
#include "json/write.hpp"
#include "protocol/http.hpp"

namespace asterism::host {
namespace {

// At a table's real pace, so little of the log lies past its snapshot that an old campaign opens about as
// fast as a new one. A flood of commands does not bring a flood of snapshots.
constexpr std::int64_t entries_worth_a_snapshot = 20;
constexpr std::int64_t entries_that_cannot_wait = 1'000;
constexpr std::chrono::minutes time_between_snapshots{1};
// For the whole server: tables that opened together fall due together, and would hold up every commit.
constexpr limits::Rate snapshots_during_play{10, 2};

void save_snapshot(storage::Writer& writer, storage::CampaignRow row, const Ledger& ledger) {
  writer.submit(
      [row, snapshot = ledger.snapshot()](storage::Transaction& to) {
        to.put_snapshot(row, snapshot);
        to.index_papers(row);
      },
      [](storage::Outcome) {});
}

}  // namespace

Table::Table(Services& services, Setting setting)
    : campaign(std::move(setting.campaign)),
      keys(setting.keys),
      art(std::move(setting.art)),
      services_(services),
      ledger_(std::move(setting.ledger)) {}

void Table::enqueue(Errand errand) {
  const auto self = shared_from_this();  // the errand may be all else that holds us
  changes_.add(std::move(errand));
}

void Table::save(storage::Write write, std::function<void()> then) {
  services_.writer.submit(
      std::move(write),
      changes_.later(shared_from_this(), [this, then = std::move(then)](storage::Outcome outcome) {
        if (outcome == storage::Outcome::unknown) close_in_doubt();
        require_saved(outcome);
        then();
      }));
}

void Table::record(Entry entry, const Guest* asker, storage::Write also, std::function<void()> then) {
  auto stored = std::make_shared<const StoredEntry>(entry, ledger_.entries + 1);
  require(stored->row.body.size() <= limits::entry, Code::too_large, "One change may be at most ",
          limits::entry / limits::mib, " MiB.");
  require_room_for(archive::exported_entry_size(stored->row.body.size()));
  save(
      [stored, row = campaign.row, also = std::move(also)](storage::Transaction& to) {
        stored->write(to, row);
        if (also) also(to);
      },
      [this, stored, entry = std::move(entry), asker, then = std::move(then)] {
        try {
          publish(entry, *stored, asker);
        } catch (...) {
          // It is on disk, so no error may answer it. The disk has the truth: start again from there.
          spdlog::error("event=fault campaign={} cause=\"a saved entry could not be published\"",
                        campaign.id);
          close_in_doubt();
          require_saved(storage::Outcome::unknown);
        }
        if (then) then();
      });
}

void Table::publish(const Entry& entry, const StoredEntry& stored, const Guest* asker) {
  const Parts touched = ledger_.take(entry, stored.row.body.size());
  Bulletin bulletin(entry, touched);
  for (Guest* guest : guests_) guest->hear(bulletin, guest == asker);
  if (touched == Parts::all) follow_roster();
  if (is_due_a_snapshot() && services_.snapshots.spend(snapshots_during_play, Clock::now())) snapshot();
}

bool Table::is_due_a_snapshot() const {
  const std::int64_t past = ledger_.entries_past_snapshot();
  return past >= entries_that_cannot_wait ||
         (past >= entries_worth_a_snapshot && Clock::now() >= next_snapshot_);
}

// These writes only tidy up: a removed seat's keys already open nothing, and the name is for the host's list.
void Table::follow_roster() {
  review_guests();
  const std::vector<SeatId> removed = keys.forget_removed(state().roster);
  if (removed.empty() && campaign.name == state().roster.name) return;
  campaign.name = state().roster.name;
  services_.writer.submit(
      [row = campaign.row, name = campaign.name, removed](storage::Transaction& to) {
        to.rename(row, name);
        for (const SeatId& seat : removed) to.erase_keys(row, seat.value);
      },
      [](storage::Outcome) {});
}

void Table::snapshot() {
  if (closed_ || ledger_.entries_past_snapshot() < entries_worth_a_snapshot) return;
  next_snapshot_ = Clock::now() + time_between_snapshots;
  ledger_.entries_in_snapshot = ledger_.entries;
  const auto start = [this] {
    services_.quick_workers.run([&writer = services_.writer, row = campaign.row,
                                 ledger = ledger_] { save_snapshot(writer, row, ledger); },
                                reads_.later(shared_from_this(), [](std::future<void>) {}));
  };
  // In the line of reads, so that a server that is stopping waits for it.
  reads_.add_next({start, [](const Refusal&) {}});
}

void Table::read(std::function<std::function<Response()>()> prepare, std::function<void(Response)> done,
                 std::function<void(const Refusal&)> refused) {
  const auto self = shared_from_this();
  const auto start = [this, prepare = std::move(prepare), done = std::move(done)] {
    std::function<Response()> work = prepare();
    services_.quick_workers.run(
        std::move(work),
        reads_.later(shared_from_this(), [done](std::future<Response> result) { done(result.get()); }));
  };
  reads_.add({start, std::move(refused)});
}

void Table::require_room_for(std::size_t exported_bytes) const {
  std::size_t total = ledger_.exported_bytes + exported_bytes;
  for (const storage::ArtRow& image : art) total += archive::exported_art_size(image.bytes);
  require_within_quota(total, services_.options);
}

std::vector<SeatId> Table::online() const {
  std::vector<SeatId> seats;
  for (const Guest* guest : guests_) {
    if (!contains(seats, guest->seat())) seats.push_back(guest->seat());
  }
  std::sort(seats.begin(), seats.end());
  return seats;
}

void Table::add_guest(Guest& guest) {
  const bool already_here = contains(online(), guest.seat());
  guests_.push_back(&guest);
  const std::string presence = json::shown(Presence{online()});
  already_here ? guest.send(presence) : tell_everyone(presence);
}

void Table::remove_guest(Guest& guest) {
  last_used = Clock::now();
  if (!erase_one(guests_, &guest)) return;
  const std::vector<SeatId> seats = online();
  if (!contains(seats, guest.seat())) tell_everyone(json::shown(Presence{seats}));
}

void Table::tell_everyone(const std::string& frame) {
  for (Guest* guest : guests_) guest->send(frame);
}

void Table::review_guests() {
  for (Guest* guest : std::vector(guests_)) guest->leave_unless_entitled();
}

void Table::close(Closing closing, const Refusal& why) {
  closed_ = true;
  changes_.close(why);
  reads_.close(why);
  for (Guest* guest : std::exchange(guests_, {})) guest->dismiss(closing);
}

void Table::close_when_settled(Closing closing, const Refusal& why) {
  changes_.add_next({[this, closing, why] { close(closing, why); }, [](const Refusal&) {}});
}

void Table::close_in_doubt() {
  close(closing::in_doubt,
        {Code::storage_failed, "The server had a fault, so nothing was changed. Try again."});
}

}  // namespace asterism::host
