#include "host/live/seat_connection.hpp"

#include "host/live/queued_command.hpp"
#include "json/write.hpp"
#include "protocol/http.hpp"
#include "table/core/viewer.hpp"

namespace asterism::host {

SeatConnection::SeatConnection(Services& services, CampaignCache& campaigns, const Request& request,
                               TakeQuery take_query)
    : services_(services),
      take_query_(std::move(take_query)),
      handshake_(std::make_unique<Handshake>(services.access, campaigns, request)),
      entrance_(request.entrance) {}

void SeatConnection::opened(Socket& socket) {
  socket_ = &socket;
  ++services_.metrics.sockets;
  socket_lease_ = services_.access.admit_socket(handshake_->sender());
  if (!socket_lease_) return disconnect(closing::crowded);
  services_.loop.after(limits::wait_for_hello, [weak = weak_from_this()] {
    const auto self = weak.lock();
    if (self && self->handshake_ && !self->handshake_->has_begun()) self->disconnect(closing::silent);
  });
}

void SeatConnection::received(std::string_view message) {
  try {
    campaign_ ? take_message(message) : take_hello(message);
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
  const auto self = shared_from_this();
  handshake_->take_hello(message, {[self](const auto&... seated) { self->welcome(seated...); },
                                   [self](CloseReason why) { self->disconnect(why); }});
  if (socket_ != nullptr && !campaign_) socket_->pause_reading();  // while the campaign loads
}

void SeatConnection::welcome(const std::shared_ptr<LiveCampaign>& campaign, const Seat& seat,
                             const std::string& key_hash) {
  if (socket_ == nullptr) return;
  if (!services_.sharing.is_open(entrance_)) return disconnect(closing::unshared);
  if (services_.options.rate_limit != 0 && campaign->sockets_of(seat.id) >= limits::sockets_of_seat)
    return disconnect(closing::seat_crowded);
  if (!campaign->allows_request(seat.id)) return disconnect(closing::seat_hasty);
  try {
    send(stream_.welcome({campaign->state(), seat}));
  } catch (const std::exception&) {
    return disconnect(closing::unreadable);
  }
  if (!campaign->art.empty()) send(json::shown(ArtChanged{campaign->art_in_order()}));
  campaign_ = campaign;
  key_hash_ = key_hash;
  seat_ = seat.id;
  role_ = seat.role;
  handshake_.reset();
  campaign->add_connection(*this);
  adjust_reading();
}

void SeatConnection::take_message(std::string_view message) {
  Incoming incoming = decode_incoming(message);
  if (std::holds_alternative<Ping>(incoming)) {
    send(json::shown(Pong{services_.pages.build()}));
    return slow_down_after(message.size());
  }
  if (auto* query = std::get_if<QuerySent>(&incoming)) {
    slow_down_after(message.size());
    throttle_.count_question();
    take_query_(shared_from_this(), std::move(*query));
    return adjust_reading();
  }
  const auto command = std::make_shared<QueuedCommand>(shared_from_this(), std::move(incoming));
  if (command->is_waste()) slow_down_after(message.size());
  throttle_.count_question();
  command->join_line();
  adjust_reading();
}

void SeatConnection::send(std::string_view frame) {
  if (socket_ != nullptr) socket_->send(frame);
}

void SeatConnection::send_update(SharedUpdate& shared, bool asked) {
  const Seat* seat = find_by_id(campaign_->state().roster.seats, seat_);
  if (seat == nullptr) return;
  const Viewer viewer(campaign_->state(), *seat);
  if (asked) return answer(stream_.update(viewer, shared, shared.entry().command));
  if (const std::string_view frame = stream_.update(viewer, shared, std::nullopt); !frame.empty())
    send(frame);
}

void SeatConnection::answer_duplicate(const LogEntry& first, std::string_view id) {
  answer(stream_.duplicate({campaign_->state(), campaign_->state().roster.seat(seat_)}, first, id));
}

void SeatConnection::answer_refusal(const std::optional<std::string>& id, const Refusal& why) {
  answer(encode_error(id, why));
}

void SeatConnection::answer(std::string_view frame) {
  send(frame);
  throttle_.count_answer();
  adjust_reading();
}

void SeatConnection::slow_down_after(std::size_t wasted_bytes) {
  if (services_.options.rate_limit == 0) return;
  throttle_.count_waste(wasted_bytes);
  if (!throttle_.is_resting()) return;
  adjust_reading();
  // More sockets buy a seat no more of the loop's time.
  services_.loop.after(ReadThrottle::rest * campaign_->sockets_of(seat_), [self = shared_from_this()] {
    self->throttle_.end_rest();
    self->adjust_reading();
  });
}

void SeatConnection::adjust_reading() {
  if (socket_ != nullptr) throttle_.should_pause() ? socket_->pause_reading() : socket_->resume_reading();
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
