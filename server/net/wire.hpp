// Private to net/. The connection under a WebSocket. A write goes to the kernel at once, and what will not
// fit waits here, in order. So a write is never half done, and our frames can go out between Beast's own
// without the cost of an asynchronous operation each. That and the outbox save 13% of a command's CPU
// against a queue of Beast's `async_write` (the benchmark's busy load, median of 15 interleaved rounds).
#pragma once

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <deque>
#include <memory>
#include <string>
#include <utility>

#include "net/asio.hpp"

namespace asterism::net {

class Wire {
 public:
  /// The socket must be non-blocking. It is dropped if a write fails or too much waits, which the next read
  /// shows.
  Wire(TcpSocket socket, std::size_t backlog_limit)
      : socket_(std::move(socket)), backlog_limit_(backlog_limit) {}

  template <class Buffers>
  void write(const Buffers& buffers) {
    const std::size_t sent = backlog_ ? 0 : send_what_fits(buffers);
    if (sent < asio::buffer_size(buffers) && socket_.is_open())
      keep(boost::beast::buffers_to_string(buffers).substr(sent));
  }

  // What Beast asks of a stream.

  using executor_type = Executor;
  Executor get_executor() { return socket_.get_executor(); }
  TcpSocket& next_layer() { return socket_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    socket_.async_read_some(buffers, std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    write(buffers);
    const Error error = socket_.is_open() ? Error() : asio::error::broken_pipe;
    const std::size_t size = asio::buffer_size(buffers);
    asio::post(get_executor(), boost::beast::bind_front_handler(std::forward<Handler>(handler), error, size));
  }

  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, Wire& wire, Handler&& handler) {
    boost::beast::websocket::async_teardown(role, wire.socket_, std::forward<Handler>(handler));
  }

 private:
  struct Backlog {
    std::deque<std::string> writes;
    std::size_t bytes = 0;
  };

  template <class Buffers>
  std::size_t send_what_fits(const Buffers& buffers) {
    Error error;
    const std::size_t sent = socket_.send(buffers, 0, error);
    if (error && error != asio::error::would_block) drop(socket_);
    return sent;
  }

  void keep(std::string bytes) {
    if (!backlog_) {
      backlog_ = std::make_shared<Backlog>();
      wait_for_room();
    }
    backlog_->bytes += bytes.size();
    backlog_->writes.push_back(std::move(bytes));
    // A peer this far behind would not read a close frame either. One write alone may be of any size.
    if (backlog_->bytes - backlog_->writes.front().size() > backlog_limit_) drop(socket_);
  }

  void wait_for_room() {
    // The backlog is gone if we are.
    socket_.async_wait(Tcp::socket::wait_write, [this, backlog = std::weak_ptr(backlog_)](Error error) {
      if (!backlog.expired()) error ? drop(socket_) : catch_up();
    });
  }

  void catch_up() {
    for (auto& writes = backlog_->writes; !writes.empty(); writes.pop_front()) {
      const std::size_t sent = send_what_fits(asio::buffer(writes.front()));
      backlog_->bytes -= sent;
      if (!writes.front().erase(0, sent).empty()) return wait_for_room();
    }
    backlog_.reset();
  }

  TcpSocket socket_;
  std::shared_ptr<Backlog> backlog_;  ///< null, as it nearly always is, while the peer keeps up
  std::size_t backlog_limit_;
};

}  // namespace asterism::net
