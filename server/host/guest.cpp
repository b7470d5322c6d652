#include "host/guest.hpp"

#include <algorithm>

#include "archive/stored.hpp"
#include "campaign/sight/viewer.hpp"
#include "host/cookies.hpp"
#include "host/secrets.hpp"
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
struct Guest::Order {
  std::optional<std::string> id;
  Command command{};
  std::optional<Refusal> fault{};
  bool too_fast = false;
};

Guest::Guest(Services& services, Tables& tables, const Request& request)
    : services_(services),
      arrival_(new Arrival{tables, std::string(request.part("campaign")), request.sender,
                           seat_keys_in(request, request.part("campaign"))}) {}

void Guest::opened(Socket& socket) {
  socket_ = &socket;
  ++services_.metrics.sockets;
  place_ = services_.gate.admit_socket(arrival_->sender);
  if (!place_) return dismiss(closing::crowded);
  services_.loop.after(limits::wait_for_hello, [weak = weak_from_this()] {
    const auto self = weak.lock();
    if (self && self->key_hash_.empty()) self->dismiss(closing::silent);
  });
}

void Guest::received(std::string_view message) {
  try {
    table_ ? take(message) : greet(message);
  } catch (...) {
    current_refusal();
    dismiss(closing::in_doubt);
  }
}

void Guest::closed() {
  --services_.metrics.sockets;
  leave();
}

void Guest::greet(std::string_view message) {
  const Incoming incoming = decode_incoming(message);
  const Hello* hello = std::get_if<Hello>(&incoming);
  if (hello == nullptr || hello->protocol != protocol_version) return dismiss(closing::bad_hello);
  const std::string* cookie = hello->seat ? find_in(arrival_->cookies, text(hello->seat->value)) : nullptr;
  if (!hello->key && cookie == nullptr) return dismiss(closing::bad_key);
  key_hash_ = hash_of(hello->key ? *hello->key : *cookie);

  socket_->pause_reading();
  const auto self = shared_from_this();
  arrival_->tables.open(
      std::string(arrival_->campaign),
      {[self, named = hello->seat](const std::shared_ptr<Table>& table) { self->take_seat(table, named); },
       [self](const Refusal& why) {
         if (why.code == Code::not_found) return self->dismiss(closing::bad_key);
         self->dismiss(why.code == Code::internal ? closing::unreadable : closing::restarting);
       }});
}

void Guest::take_seat(const std::shared_ptr<Table>& table, const std::optional<SeatId>& named) {
  if (socket_ == nullptr) return;
  if (!services_.gate.may_guess(arrival_->sender)) return dismiss(closing::guessing);
  const Seat* holder = table->holder_of(key_hash_);
  if (holder == nullptr) services_.gate.count_wrong_guess(arrival_->sender);
  if (holder == nullptr || named.value_or(holder->id) != holder->id) return dismiss(closing::bad_key);
  try {
    send(feed_.welcome({table->state(), *holder}));
  } catch (const std::exception&) {
    return dismiss(closing::unreadable);
  }
  arrival_.reset();
  table_ = table;
  seat_ = holder->id;
  role_ = holder->role;
  table->add_guest(*this);
  adjust_reading();
}

void Guest::take(std::string_view message) {
  Incoming incoming = decode_incoming(message);
  if (std::holds_alternative<Ping>(incoming)) {
    send(json::shown(Pong{services_.pages.build()}));
    return slow_down_after(message.size());
  }

  const auto order = std::make_shared<Order>();
  if (auto* sent = std::get_if<CommandSent>(&incoming)) {
    order->id = std::move(sent->id);
    order->command = std::move(sent->command);
    order->too_fast = !within_rate();
  } else if (auto* unreadable = std::get_if<Unreadable>(&incoming)) {
    order->id = std::move(unreadable->id);
    order->fault = std::move(unreadable->why);
  } else {
    order->fault = Refusal(Code::bad_request, "This socket has said hello already.");
  }
  if (order->fault || order->too_fast) slow_down_after(message.size());

  ++unanswered_;
  const auto self = shared_from_this();
  table_->enqueue({[this, &order = *order] { carry_out(order); },
                   [self, order](const Refusal& why) {
                     ++self->services_.metrics.commands_refused;
                     self->answer(encode_error(order->id, why));
                   }});
  adjust_reading();
}

bool Guest::within_rate() {
  const auto per_second = static_cast<double>(services_.options.rate_limit);
  return per_second == 0 || table_->allowances[seat_].commands.spend(
                                {per_second, per_second * limits::command_burst_seconds}, Clock::now());
}

void Guest::carry_out(const Order& order) {
  // The key may have been revoked while this waited. If so the socket is closed, and nobody hears the
  // refusal.
  require(is_entitled(), Code::unauthorized, "This socket has lost its seat.");
  if (order.fault) throw Refusal(*order.fault);
  // Before the rate: an error would tell the client that its command was never applied.
  if (const auto first = table_->ledger().receipts.find(seat_, *order.id)) return repeat(order, *first);
  require(!order.too_fast, Code::rate_limited, "A seat may send ", services_.options.rate_limit,
          " commands a second. Wait a moment.");

  const auto decide_it = [this, &order] {
    return decide(table_->state(), seat_, order.command, this_moment());
  };
  const auto record_it = [this, &order](Entry entry) {
    entry.command = *order.id;
    table_->record(std::move(entry), this, nullptr, [this] { ++services_.metrics.commands_applied; });
  };
  is_slow(order.command) ? table_->think(services_.quick_workers, decide_it, record_it)
                         : record_it(decide_it());
}

void Guest::repeat(const Order& order, std::int64_t entry) {
  const auto read_it = [&readers = services_.readers, row = table_->campaign.row,
                        entry]() -> std::optional<Entry> {
    try {
      return from_stored<Entry>(readers.borrow()->entry(row, entry).value());
    } catch (const std::exception&) {
      return std::nullopt;
    }
  };
  table_->think(services_.quick_workers, read_it, [this, &order](const std::optional<Entry>& first) {
    if (!first) return dismiss(closing::in_doubt);
    ++services_.metrics.commands_repeated;
    answer(feed_.duplicate({table_->state(), table_->state().roster.seat(seat_)}, *first, *order.id));
  });
}

void Guest::hear(Bulletin& bulletin, bool asked) {
  const Seat* seat = find_by_id(table_->state().roster.seats, seat_);
  if (seat == nullptr) return;
  const Viewer viewer(table_->state(), *seat);
  if (asked) return answer(feed_.update(viewer, bulletin, bulletin.entry().command));
  if (const std::string_view frame = feed_.update(viewer, bulletin, std::nullopt); !frame.empty())
    send(frame);
}

void Guest::answer(std::string_view frame) {
  send(frame);
  --unanswered_;
  adjust_reading();
}

void Guest::send(std::string_view frame) {
  if (socket_ != nullptr) socket_->send(frame);
}

void Guest::slow_down_after(std::size_t wasted_bytes) {
  if (services_.options.rate_limit == 0) return;
  wasted_ += static_cast<std::uint32_t>(std::max(wasted_bytes, least_waste));
  if (wasted_ < waste_before_rest) return;
  adjust_reading();
  services_.loop.after(rest, [self = shared_from_this()] {
    self->wasted_ = 0;
    self->adjust_reading();
  });
}

void Guest::adjust_reading() {
  if (socket_ == nullptr) return;
  const bool enough = unanswered_ >= limits::unanswered_on_socket || wasted_ >= waste_before_rest;
  enough ? socket_->pause_reading() : socket_->resume_reading();
}

bool Guest::is_entitled() const {
  const Seat* holder = table_->holder_of(key_hash_);
  return holder != nullptr && holder->role == role_;
}

void Guest::leave_unless_entitled() {
  if (!is_entitled()) dismiss(table_->holder_of(key_hash_) == nullptr ? closing::bad_key : closing::new_role);
}

void Guest::dismiss(Closing closing) {
  if (socket_ != nullptr) socket_->close(closing.code, closing.reason);
  leave();
}

void Guest::leave() {
  socket_ = nullptr;
  place_.reset();
  if (table_) table_->remove_guest(*this);
}

}  // namespace asterism::host
