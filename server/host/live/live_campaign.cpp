#include "host/live/live_campaign.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "archive/export_file.hpp"
#include "host/live/seat_connection.hpp"
#include "json/write.hpp"
#include "protocol/http.hpp"

namespace asterism::host {
namespace {

// At a campaign's real pace, so little of the log lies past its snapshot that an old campaign opens about as
// fast as a new one. A flood of commands does not bring a flood of snapshots.
constexpr std::int64_t entries_worth_a_snapshot = 20;
constexpr std::int64_t entries_that_cannot_wait = 1'000;
constexpr std::chrono::minutes time_between_snapshots{1};
// For the whole server: tables that opened together fall due together, and would hold up every commit.
constexpr limits::Rate snapshots_during_play{10, 2};

void save_snapshot(storage::Writer& writer, storage::CampaignRow row, const ReplayedLog& log) {
  writer.submit(
      [row, snapshot = log.snapshot()](storage::Transaction& to) {
        to.put_snapshot(row, snapshot);
        to.index_documents(row);
      },
      [](storage::Outcome) {});
}

}  // namespace

LiveCampaign::LiveCampaign(Services& services, LoadedCampaign loaded)
    : info(std::move(loaded.info)),
      keys(loaded.keys),
      art(std::move(loaded.art)),
      discord(std::move(loaded.discord_link)),
      reads(services.loop, services.options.rate_limit != 0),
      services_(services),
      log_(std::move(loaded.log)) {}

bool LiveCampaign::allows_command(const SeatId& seat) {
  const auto per_second = static_cast<double>(services_.options.rate_limit);
  return per_second == 0 || traffic_[seat].commands.spend(
                                {per_second, per_second * limits::command_burst_seconds}, Clock::now());
}

bool LiveCampaign::allows_request(const SeatId& seat) {
  return services_.options.rate_limit == 0 ||
         traffic_[seat].requests.spend(limits::requests_from_seat, Clock::now());
}

std::vector<CardArt> LiveCampaign::art_in_order() const {
  std::vector<CardArt> cards;
  for (const storage::ArtRow& row : art) {
    if (const auto card = TestCard::from_word(row.card)) cards.push_back({*card, row.version});
  }
  std::sort(cards.begin(), cards.end(),
            [](const CardArt& one, const CardArt& other) { return one.card < other.card; });
  return cards;
}

void LiveCampaign::commit(storage::Write write, std::function<void()> then) {
  services_.writer.submit(std::move(write),
                          changes->resume_with([this, then = std::move(then)](storage::Outcome outcome) {
                            if (outcome == storage::Outcome::unknown) close_in_doubt();
                            require_saved(outcome);
                            then();
                          }));
}

void LiveCampaign::commit(NewEntry added, std::function<void()> then) {
  auto stored = std::make_shared<const StoredEntry>(added.entry, log_.entries + 1);
  require(stored->row.body.size() <= limits::entry, Code::too_large, "One change may be at most ",
          limits::entry / limits::mib, " MiB.");
  require_room_for(added, archive::exported_entry_size(stored->row.body.size()));
  const std::optional<SeatClaim> admitted = claim_admitted_by(added.entry);
  commit(
      [stored, row = info.row, admitted, also = std::move(added.also)](storage::Transaction& to) {
        stored->write(to, row);
        if (admitted) to.move_keys(row, admitted->id.value, admitted->seat.value);
        if (also) also(to);
      },
      [this, stored, admitted, entry = std::move(added.entry), asker = added.asker, then = std::move(then)] {
        if (admitted) keys.admit(*admitted);
        try {
          publish(entry, *stored, asker);
        } catch (...) {
          // It is on disk, so no error may answer it. The disk has the truth: start again from there.
          spdlog::error("event=fault campaign={} cause=\"a saved entry could not be published\"", info.id);
          close_in_doubt();
          require_saved(storage::Outcome::unknown);
        }
        if (then) then();
      });
}

std::optional<SeatClaim> LiveCampaign::claim_admitted_by(const LogEntry& entry) const {
  const auto* closed = entry.events.empty() ? nullptr : get_if<ClaimClosed>(&entry.events.front());
  if (closed == nullptr || !closed->admitted) return std::nullopt;
  const SeatClaim& claim = *find_by_id(state().claims, closed->claim);
  require(keys.count_for(claim.seat) < limits::keys_of_seat, Code::limit_reached, "A seat may have ",
          limits::keys_of_seat, " links. Replace them all with a new one.");
  return claim;
}

void LiveCampaign::sweep_claims() {
  if (state().claims.empty()) return;
  const auto sweep = [self = shared_from_this()] {
    if (std::optional<LogEntry> entry = expire_claims(self->state(), this_moment()))
      self->commit({std::move(*entry)}, nullptr);
  };
  changes->add({sweep, [](const Refusal&) {}});
}

void LiveCampaign::publish(const LogEntry& entry, const StoredEntry& stored, const SeatConnection* asker) {
  const PartSet touched = log_.take(entry, stored.row.body.size());
  SharedUpdate shared(entry, touched);
  for (SeatConnection* connection : connections_) connection->send_update(shared, connection == asker);
  discord.hear(state(), entry);
  if (touched.meets(part_set<Roster>()) || touched.meets(part_set<SeatClaims>())) follow_roster();
  if (is_due_a_snapshot() && services_.snapshots.spend(snapshots_during_play, Clock::now())) snapshot();
}

bool LiveCampaign::is_due_a_snapshot() const {
  const std::int64_t past = log_.entries_past_snapshot();
  return past >= entries_that_cannot_wait ||
         (past >= entries_worth_a_snapshot && Clock::now() >= next_snapshot_);
}

// These writes only tidy up: a removed seat's keys already open nothing, and the name is for the host's list.
void LiveCampaign::follow_roster() {
  review_connections();
  const std::vector<SeatId> removed = keys.forget_removed(state().roster, state().claims);
  if (removed.empty() && info.name == state().roster.name) return;
  info.name = state().roster.name;
  services_.writer.submit(
      [row = info.row, name = info.name, removed](storage::Transaction& to) {
        to.rename(row, name);
        for (const SeatId& seat : removed) to.erase_keys(row, seat.value);
      },
      [](storage::Outcome) {});
}

void LiveCampaign::snapshot() {
  if (closed_ || log_.entries_past_snapshot() < entries_worth_a_snapshot) return;
  next_snapshot_ = Clock::now() + time_between_snapshots;
  log_.entries_in_snapshot = log_.entries;
  ++snapshots_under_way_;
  services_.quick_workers.run(
      [&writer = services_.writer, row = info.row, log = log_] { save_snapshot(writer, row, log); },
      [self = shared_from_this()](std::future<void>) { --self->snapshots_under_way_; });
}

std::size_t LiveCampaign::bytes_used() const {
  std::size_t total = log_.exported_bytes;
  for (const storage::ArtRow& image : art) total += archive::exported_art_size(image.bytes);
  return total;
}

void LiveCampaign::require_room_for(std::size_t exported_bytes) const {
  const std::size_t reserve = room_of_campaign(services_.options) / limits::reserves_in_campaign;
  require_within_quota(bytes_used() + exported_bytes + reserve, services_.options);
}

bool LiveCampaign::has_used_allowance(const SeatId& seat) const {
  return seat != state().roster.dm().id &&
         log_.allowances.used_by(seat, this_moment().now) >=
             room_of_campaign(services_.options) / limits::allowances_in_campaign;
}

void LiveCampaign::require_room_for(const NewEntry& added, std::size_t exported_bytes) const {
  if (added.asker == nullptr) return require_room_for(exported_bytes);
  // Without this entry's size, which would tell a player something of the secrets in it.
  if (added.entry.seat != state().roster.dm().id) require_room_for(0);
  require(
      !has_used_allowance(added.entry.seat), Code::limit_reached,
      "You have used your share of this campaign's room, which is a fifth. A little comes back each day, and "
      "the DM can free space.");
  require_within_quota(bytes_used() + exported_bytes, services_.options);
}

std::size_t LiveCampaign::sockets_of(const SeatId& seat) const {
  return static_cast<std::size_t>(
      std::count_if(connections_.begin(), connections_.end(),
                    [&](const SeatConnection* one) { return one->seat() == seat; }));
}

std::vector<SeatId> LiveCampaign::online() const {
  std::vector<SeatId> seats;
  for (const SeatConnection* connection : connections_) {
    if (!contains(seats, connection->seat())) seats.push_back(connection->seat());
  }
  std::sort(seats.begin(), seats.end());
  return seats;
}

void LiveCampaign::add_connection(SeatConnection& connection) {
  const bool already_here = contains(online(), connection.seat());
  connections_.push_back(&connection);
  const std::string presence = json::shown(Presence{online()});
  already_here ? connection.send(presence) : broadcast(presence);
}

void LiveCampaign::remove_connection(SeatConnection& connection) {
  last_used = Clock::now();
  if (!erase_one(connections_, &connection)) return;
  const std::vector<SeatId> seats = online();
  if (!contains(seats, connection.seat())) broadcast(json::shown(Presence{seats}));
}

void LiveCampaign::broadcast(const std::string& frame) {
  for (SeatConnection* connection : connections_) connection->send(frame);
}

void LiveCampaign::review_connections() {
  for (SeatConnection* connection : std::vector(connections_)) connection->leave_unless_entitled();
}

void LiveCampaign::disconnect_all_from(Entrance entrance) {
  for (SeatConnection* connection : std::vector(connections_)) {
    if (connection->entrance() == entrance) connection->disconnect(closing::unshared);
  }
}

void LiveCampaign::close(CloseReason closing, const Refusal& why) {
  closed_ = true;
  changes->close(why);
  reads.close(why);
  for (SeatConnection* connection : std::exchange(connections_, {})) connection->disconnect(closing);
}

void LiveCampaign::close_when_settled(CloseReason closing, const Refusal& why) {
  changes->add_next(
      {[self = shared_from_this(), closing, why] { self->close(closing, why); }, [](const Refusal&) {}});
}

void LiveCampaign::close_in_doubt() {
  close(closing::in_doubt,
        {Code::storage_failed, "The server had a fault, so nothing was changed. Try again."});
}

}  // namespace asterism::host
