#include "host/live/seat_connection.hpp"

#include <algorithm>

#include "archive/stored.hpp"
#include "campaign/sight/viewer.hpp"
#include "host/auth/cookies.hpp"
#include "host/common/secrets.hpp"
#include "json/write.hpp"
#include "protocol/http.hpp"
#include "protocol/incoming.hpp"

namespace asterism::host {
namespace {

// A socket whose messages come to nothing still has each answered, but is read more slowly.
constexpr std::size_t least_waste = limits::kib;
constexpr std::size_t waste_before_rest = 128 * limits::kib;
constexpr std::chrono::milliseconds rest{50};

}  // namespace

/// A message waiting for its turn. A refusal waits too, to keep its place among the answers.
struct SeatConnection::QueuedCommand {
  std::optional<std::string> id;
  Command command{};
  std::optional<Refusal> fault{};
  bool too_fast = false;
};

SeatConnection::SeatConnection(Services& services, CampaignCache& campaigns, const Request& request)
    : services_(services),
      handshake_(new Handshake{campaigns, std::string(request.part("campaign")), request.sender,
                               seat_keys_in(request, request.part("campaign"))}) {}

void SeatConnection::opened(Socket& socket) {
  socket_ = &socket;
  ++services_.metrics.sockets;
  socket_lease_ = services_.access.admit_socket(handshake_->sender);
  if (!socket_lease_) return disconnect(closing::crowded);
  services_.loop.after(limits::wait_for_hello, [weak = weak_from_this()] {
    const auto self = weak.lock();
    if (self && self->key_hash_.empty()) self->disconnect(closing::silent);
  });
}

void SeatConnection::received(std::string_view message) {
  try {
    campaign_ ? take(message) : take_hello(message);
  } catch (...) {
    current_refusal();
    disconnect(closing::in_doubt);
  }
}

void SeatConnection::closed() {
  --services_.metrics.sockets;
  leave();
}

void SeatConnection::take_hello(std::string_view message) {
  const Incoming incoming = decode_incoming(message);
  const Hello* hello = std::get_if<Hello>(&incoming);
  if (hello == nullptr || hello->protocol != protocol_version) return disconnect(closing::bad_hello);
  const std::string* cookie = hello->seat ? find_in(handshake_->cookies, text(hello->seat->value)) : nullptr;
  if (!hello->key && cookie == nullptr) return disconnect(closing::bad_key);
  key_hash_ = hash_of(hello->key ? *hello->key : *cookie);

  socket_->pause_reading();
  const auto self = shared_from_this();
  handshake_->campaigns.open(
      std::string(handshake_->campaign_id),
      {[self, named = hello->seat](const std::shared_ptr<LiveCampaign>& campaign) {
         self->take_seat(campaign, named);
       },
       [self](const Refusal& why) {
         if (why.code == Code::not_found) return self->disconnect(closing::bad_key);
         self->disconnect(why.code == Code::internal ? closing::unreadable : closing::restarting);
       }});
}

void SeatConnection::take_seat(const std::shared_ptr<LiveCampaign>& campaign,
                               const std::optional<SeatId>& named) {
  if (socket_ == nullptr) return;
  if (!services_.access.may_guess(handshake_->sender)) return disconnect(closing::guessing);
  const Seat* holder = campaign->holder_of(key_hash_);
  if (holder == nullptr) services_.access.count_wrong_guess(handshake_->sender);
  if (holder == nullptr || named.value_or(holder->id) != holder->id) return disconnect(closing::bad_key);
  try {
    send(stream_.welcome({campaign->state(), *holder}));
  } catch (const std::exception&) {
    return disconnect(closing::unreadable);
  }
  handshake_.reset();
  campaign_ = campaign;
  seat_ = holder->id;
  role_ = holder->role;
  campaign->add_connection(*this);
  adjust_reading();
}

void SeatConnection::take(std::string_view message) {
  Incoming incoming = decode_incoming(message);
  if (std::holds_alternative<Ping>(incoming)) {
    send(json::shown(Pong{services_.pages.build()}));
    return slow_down_after(message.size());
  }

  const auto queued = std::make_shared<QueuedCommand>();
  if (auto* sent = std::get_if<CommandSent>(&incoming)) {
    queued->id = std::move(sent->id);
    queued->command = std::move(sent->command);
    queued->too_fast = !within_rate();
  } else if (auto* unreadable = std::get_if<Unreadable>(&incoming)) {
    queued->id = std::move(unreadable->id);
    queued->fault = std::move(unreadable->why);
  } else {
    queued->fault = Refusal(Code::bad_request, "This socket has said hello already.");
  }
  if (queued->fault || queued->too_fast) slow_down_after(message.size());

  ++unanswered_;
  const auto self = shared_from_this();
  campaign_->enqueue({[this, &queued = *queued] { execute(queued); },
                      [self, queued](const Refusal& why) {
                        ++self->services_.metrics.commands_refused;
                        self->answer(encode_error(queued->id, why));
                      }});
  adjust_reading();
}

bool SeatConnection::within_rate() {
  const auto per_second = static_cast<double>(services_.options.rate_limit);
  return per_second == 0 || campaign_->rates[seat_].commands.spend(
                                {per_second, per_second * limits::command_burst_seconds}, Clock::now());
}

void SeatConnection::execute(const QueuedCommand& queued) {
  // The key may have been revoked while this waited. If so the socket is closed, and nobody hears the
  // refusal.
  require(is_entitled(), Code::unauthorized, "This socket has lost its seat.");
  if (queued.fault) throw Refusal(*queued.fault);
  // Before the rate: an error would tell the client that its command was never applied.
  if (const auto first = campaign_->log().receipts.find(seat_, *queued.id)) return repeat(queued, *first);
  require(!queued.too_fast, Code::rate_limited, "A seat may send ", services_.options.rate_limit,
          " commands a second. Wait a moment.");

  const auto decide_it = [this, &queued] {
    return decide(campaign_->state(), seat_, queued.command, this_moment());
  };
  const auto record_it = [this, &queued](Entry entry) {
    entry.command = *queued.id;
    campaign_->record(std::move(entry), this, nullptr, [this] { ++services_.metrics.commands_applied; });
  };
  is_slow(queued.command) ? campaign_->think(services_.quick_workers, decide_it, record_it)
                          : record_it(decide_it());
}

void SeatConnection::repeat(const QueuedCommand& queued, std::int64_t entry) {
  const auto read_it = [&readers = services_.readers, row = campaign_->info.row,
                        entry]() -> std::optional<Entry> {
    try {
      return from_stored<Entry>(readers.borrow()->entry(row, entry).value());
    } catch (const std::exception&) {
      return std::nullopt;
    }
  };
  campaign_->think(services_.quick_workers, read_it, [this, &queued](const std::optional<Entry>& first) {
    if (!first) return disconnect(closing::in_doubt);
    ++services_.metrics.commands_repeated;
    answer(
        stream_.duplicate({campaign_->state(), campaign_->state().roster.seat(seat_)}, *first, *queued.id));
  });
}

void SeatConnection::send_update(SharedUpdate& shared, bool asked) {
  const Seat* seat = find_by_id(campaign_->state().roster.seats, seat_);
  if (seat == nullptr) return;
  const Viewer viewer(campaign_->state(), *seat);
  if (asked) return answer(stream_.update(viewer, shared, shared.entry().command));
  if (const std::string_view frame = stream_.update(viewer, shared, std::nullopt); !frame.empty())
    send(frame);
}

void SeatConnection::answer(std::string_view frame) {
  send(frame);
  --unanswered_;
  adjust_reading();
}

void SeatConnection::send(std::string_view frame) {
  if (socket_ != nullptr) socket_->send(frame);
}

void SeatConnection::slow_down_after(std::size_t wasted_bytes) {
  if (services_.options.rate_limit == 0) return;
  wasted_ += static_cast<std::uint32_t>(std::max(wasted_bytes, least_waste));
  if (wasted_ < waste_before_rest) return;
  adjust_reading();
  services_.loop.after(rest, [self = shared_from_this()] {
    self->wasted_ = 0;
    self->adjust_reading();
  });
}

void SeatConnection::adjust_reading() {
  if (socket_ == nullptr) return;
  const bool enough = unanswered_ >= limits::unanswered_on_socket || wasted_ >= waste_before_rest;
  enough ? socket_->pause_reading() : socket_->resume_reading();
}

bool SeatConnection::is_entitled() const {
  const Seat* holder = campaign_->holder_of(key_hash_);
  return holder != nullptr && holder->role == role_;
}

void SeatConnection::leave_unless_entitled() {
  if (!is_entitled())
    disconnect(campaign_->holder_of(key_hash_) == nullptr ? closing::bad_key : closing::new_role);
}

void SeatConnection::disconnect(CloseReason closing) {
  if (socket_ != nullptr) socket_->close(closing.code, closing.reason);
  leave();
}

void SeatConnection::leave() {
  socket_ = nullptr;
  socket_lease_.reset();
  if (campaign_) campaign_->remove_connection(*this);
}

}  // namespace asterism::host
