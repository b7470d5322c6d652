// Private to net/. One WebSocket: a bounded queue going out, whole messages coming in.
#pragma once

#include <array>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "host/transport.hpp"
#include "net/asio.hpp"

namespace asterism::net {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

class SocketSession final : public Socket, public std::enable_shared_from_this<SocketSession> {
 public:
  SocketSession(TcpSocket socket, Lease lease, std::shared_ptr<SocketListener> listener, SocketLimits limits)
      : stream_(std::move(socket)),
        lease_(std::move(lease)),
        listener_(std::move(listener)),
        queue_limit_(limits.queued_bytes) {
    stream_.set_option(websocket::stream_base::timeout{closing_time, silence_allowed, true});
    stream_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "asterism"); }));
    stream_.read_message_max(limits.message_bytes);
    stream_.auto_fragment(false);
  }

  void accept(const http::request<http::empty_body>& request) {
    stream_.async_accept(request, [self = shared_from_this()](Error error) {
      if (error) return;
      self->listener_->opened(*self);
      self->read();
    });
  }

  void send(std::string frame) override {
    if (closing_) return;
    if (!writing_) return write(std::move(frame));
    queued_bytes_ += frame.size();
    queue_.push_back(std::move(frame));
    // A peer this far behind would not read a close frame either.
    if (queued_bytes_ > queue_limit_) abandon();
  }

  void close(std::uint16_t code, std::string_view reason) override {
    if (closing_) return;
    closing_ = true;
    farewell_ = std::make_unique<Farewell>(stream_.get_executor());
    farewell_->reason.code = code;
    reason = reason.substr(0, websocket::reason_string::static_capacity);
    farewell_->reason.reason.assign(reason.data(), reason.size());
    farewell_->deadline.expires_after(closing_time);
    farewell_->deadline.async_wait([self = shared_from_this()](Error) { self->finish(); });
    if (!writing_) say_farewell();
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

  // Allocated only on closing, to keep the many open sockets small.
  struct Farewell {
    explicit Farewell(const Executor& executor) : deadline(executor) {}
    websocket::close_reason reason;
    Timer deadline;
  };

  void read() {
    if (closing_) return;
    if (paused_) {
      parked_ = shared_from_this();
      return;
    }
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

  void write(std::string frame) {
    writing_ = true;
    outgoing_ = std::move(frame);
    stream_.async_write(asio::buffer(outgoing_), [self = shared_from_this()](Error error, std::size_t) {
      if (error) return self->finish();
      self->write_next();
    });
  }

  void write_next() {
    writing_ = false;
    std::string().swap(outgoing_);
    if (!queue_.empty()) {
      queued_bytes_ -= queue_.front().size();
      write(std::move(queue_.front()));
      queue_.pop_front();
    } else if (farewell_) {
      say_farewell();
    } else if (closing_) {
      finish();
    }
  }

  void say_farewell() {
    stream_.async_close(farewell_->reason, [self = shared_from_this()](Error) { self->finish(); });
  }

  void abandon() {
    closing_ = true;
    queue_.clear();
    drop(stream_.next_layer());
  }

  // Called only from completion handlers, each of which holds this session alive.
  void finish() {
    abandon();
    parked_.reset();
    lease_.reset();
    if (farewell_) farewell_->deadline.cancel();
    if (const auto listener = std::exchange(listener_, nullptr)) listener->closed();
  }

  // No permessage-deflate: it costs memory for each socket and misreads frames before Boost 1.90.
  websocket::stream<TcpSocket, false> stream_;
  Lease lease_;
  std::shared_ptr<SocketListener> listener_;
  std::shared_ptr<SocketSession> parked_;  // keeps us alive while no read is pending
  std::unique_ptr<Farewell> farewell_;
  std::array<char, 384> piece_{};
  std::string partial_;
  std::string outgoing_;
  std::list<std::string> queue_;
  std::size_t queued_bytes_ = 0;
  std::size_t queue_limit_;
  bool writing_ = false;
  bool paused_ = false;
  bool closing_ = false;
};

}  // namespace asterism::net
