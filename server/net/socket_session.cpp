#include "net/socket_session.hpp"

#include <boost/asio/post.hpp>
#include <utility>

namespace asterism::net {
namespace {

// Well inside the 50 to 60 s at which proxies drop an idle socket.
constexpr std::chrono::seconds silence_before_ping{20};
constexpr std::chrono::seconds silence_allowed{40};
constexpr std::chrono::seconds closing_time{3};

}  // namespace

SocketSession::SocketSession(TcpSocket socket, Outbox& outbox, Lease lease,
                             std::shared_ptr<SocketListener> listener, SocketLimits limits)
    : outbox_(outbox),
      wire_(std::move(socket), limits.queued_bytes),
      listener_(std::move(listener)),
      reader_(limits.message_bytes),
      timer_(wire_.socket().get_executor()),
      lease_(std::move(lease)) {}

void SocketSession::start() {
  wake_at(last_heard_ + silence_before_ping);
  listener_->opened(*this);
  read();
}

void SocketSession::send(std::string_view frame) {
  if (stage_ == Stage::open) outbox_.add(wire_, Opcode::text, frame);
}

void SocketSession::close(std::uint16_t code, std::string_view reason) {
  if (stage_ != Stage::open) return;
  stage_ = Stage::closing;
  outbox_.add(wire_, Opcode::close, close_payload(code, reason));
  wake_at(Clock::now() + closing_time);
  resume_reading();
}

void SocketSession::resume_reading() {
  paused_ = false;
  if (!std::exchange(parked_, false)) return;
  last_heard_ = Clock::now();
  asio::post(timer_.get_executor(), [self = shared_from_this()] { self->read(); });
}

void SocketSession::read() {
  take_messages();
  parked_ = paused_ && stage_ == Stage::open;
  if (parked_ || stage_ == Stage::finished) return;
  wire_.socket().async_read_some(reader_.room(), [self = shared_from_this()](Error error, std::size_t size) {
    if (error) return self->finish();
    if (self->stage_ != Stage::draining) self->reader_.commit(size);
    self->last_heard_ = Clock::now();
    self->read();
  });
}

void SocketSession::take_messages() {
  try {
    while (stage_ == Stage::closing || (stage_ == Stage::open && !paused_)) {
      const std::optional<Message> message = reader_.next();
      if (!message) return;
      take(*message);
    }
  } catch (const ProtocolError& error) {
    close(error.code, {});
    // Dropping it with input unread would reset the connection, and the peer would lose the code.
    stage_ = Stage::draining;
    outbox_.flush();
    Error ignored;
    wire_.socket().shutdown(Tcp::socket::shutdown_send, ignored);
  }
}

void SocketSession::take(const Message& message) {
  if (message.opcode == Opcode::close) {
    if (stage_ == Stage::open) outbox_.add(wire_, Opcode::close, message.payload);
    return finish();
  }
  if (stage_ != Stage::open || message.opcode == Opcode::pong) return;
  if (message.opcode == Opcode::ping) return outbox_.add(wire_, Opcode::pong, message.payload);
  listener_->received(message.opcode == Opcode::text ? message.payload : "");
}

void SocketSession::wake_at(Clock::time_point time) {
  timer_.expires_at(time);
  timer_.async_wait([self = shared_from_this()](Error cancelled) {
    // A wait that was already over cannot be cancelled.
    if (cancelled || self->timer_.expiry() > Clock::now()) return;
    self->stage_ == Stage::open ? self->check_silence() : self->finish();
  });
}

void SocketSession::check_silence() {
  // A peer cannot be heard while nothing is read.
  if (parked_) last_heard_ = Clock::now();
  const Clock::duration silence = Clock::now() - last_heard_;
  if (silence < silence_before_ping) return wake_at(last_heard_ + silence_before_ping);
  if (silence >= silence_allowed) return finish();
  outbox_.add(wire_, Opcode::ping, {});
  wake_at(last_heard_ + silence_allowed);
}

void SocketSession::finish() {
  if (std::exchange(stage_, Stage::finished) == Stage::finished) return;
  outbox_.flush();
  drop(wire_.socket());
  timer_.cancel();
  lease_.reset();
  std::exchange(listener_, nullptr)->closed();
}

}  // namespace asterism::net
