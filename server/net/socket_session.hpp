// Private to net/. One WebSocket: whole messages in and out. Beast reads, pings and closes.
#pragma once

#include <array>
#include <boost/beast/http/buffer_body.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <memory>
#include <string>
#include <utility>

#include "host/http/transport.hpp"
#include "net/asio.hpp"
#include "net/outbox.hpp"
#include "net/wire.hpp"

namespace asterism::net {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

class SocketSession final : public Socket, public std::enable_shared_from_this<SocketSession> {
 public:
  SocketSession(TcpSocket socket, Outbox& outbox, Lease lease, std::shared_ptr<SocketListener> listener,
                SocketLimits limits)
      : stream_(std::move(socket), limits.queued_bytes),
        outbox_(outbox),
        lease_(std::move(lease)),
        listener_(std::move(listener)) {
    stream_.set_option(websocket::stream_base::timeout{closing_time, silence_allowed, true});
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "asterism"); }));
    stream_.read_message_max(limits.message_bytes);
  }

  void accept(const http::request<http::buffer_body>& request) {
    stream_.async_accept(request, [self = shared_from_this()](Error error) {
      if (error) return;
      self->listener_->opened(*self);
      self->read();
    });
  }

  void send(std::string_view frame) override {
    if (closing_ || !stream_.is_open()) return;
    outbox_.add({shared_from_this(), &stream_.next_layer()}, frame);
  }

  void close(std::uint16_t code, std::string_view reason) override {
    if (closing_) return;
    closing_ = true;
    outbox_.flush();
    deadline_ = std::make_unique<Timer>(stream_.get_executor(), closing_time);
    deadline_->async_wait([self = shared_from_this()](Error) { self->finish(); });
    reason = reason.substr(0, websocket::reason_string::static_capacity);
    stream_.async_close({static_cast<websocket::close_code>(code), {reason.data(), reason.size()}},
                        [self = shared_from_this()](Error) { self->finish(); });
  }

  void pause_reading() override { paused_ = true; }

  void resume_reading() override {
    paused_ = false;
    if (const auto self = std::exchange(parked_, nullptr)) read();
  }

 private:
  // Beast pings after half of this: 20 s, well inside the 50 to 60 s at which proxies drop an idle socket.
  static constexpr std::chrono::seconds silence_allowed{40};
  static constexpr std::chrono::seconds closing_time{3};

  void read() {
    if (closing_) return;
    if (paused_) {
      parked_ = shared_from_this();
      return;
    }
    outbox_.flush();  // Beast may answer a close frame at once, and nothing may follow that
    stream_.async_read_some(asio::buffer(piece_), [self = shared_from_this()](Error error, std::size_t size) {
      if (error) return self->finish();
      self->take({self->piece_.data(), size});
      self->read();
    });
  }

  void take(std::string_view piece) {
    if (closing_) return;
    if (!stream_.got_text()) piece = {};
    if (!stream_.is_message_done()) {
      partial_ += piece;
    } else if (partial_.empty()) {
      listener_->received(piece);
    } else {
      std::string message;
      message.swap(partial_);
      listener_->received(message.append(piece));
    }
  }

  // Called only from completion handlers, each of which holds this session alive.
  void finish() {
    closing_ = true;
    drop(stream_.next_layer().next_layer());
    parked_.reset();
    lease_.reset();
    if (deadline_) deadline_->cancel();
    if (const auto listener = std::exchange(listener_, nullptr)) listener->closed();
  }

  // No permessage-deflate: it costs memory for each socket and misreads frames before Boost 1.90.
  websocket::stream<Wire, false> stream_;
  Outbox& outbox_;
  Lease lease_;
  std::shared_ptr<SocketListener> listener_;
  std::shared_ptr<SocketSession> parked_;  // keeps us alive while no read is pending
  std::unique_ptr<Timer> deadline_;        // for closing; made only then, to keep the many open sockets small
  std::array<char, 384> piece_{};
  std::string partial_;
  bool paused_ = false;
  bool closing_ = false;
};

}  // namespace asterism::net
