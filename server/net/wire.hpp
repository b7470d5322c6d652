// Private to net/. The connection under a WebSocket. A write goes to the kernel at once, and what will not
// fit waits here, in order. So a frame costs no asynchronous operation. That and the outbox save 13% of a
// command's CPU against a queue of Beast's `async_write` (the benchmark's busy load, median of 15 interleaved
// rounds).
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "net/asio.hpp"

namespace asterism::net {

class Wire {
 public:
  /// The socket must be non-blocking. It is dropped if a write fails or too much waits, which the next read
  /// shows.
  Wire(TcpSocket socket, std::size_t backlog_limit)
      : socket_(std::move(socket)), backlog_limit_(backlog_limit) {}

  TcpSocket& socket() { return socket_; }

  void write(std::string_view bytes) {
    if (!backlog_) bytes.remove_prefix(send_what_fits(bytes));
    if (!bytes.empty() && socket_.is_open()) keep(bytes);
  }

 private:
  struct Backlog {
    std::deque<std::string> writes;
    std::size_t bytes = 0;
  };

  std::size_t send_what_fits(std::string_view bytes) {
    Error error;
    const std::size_t sent = socket_.send(asio::buffer(bytes), 0, error);
    if (error && error != asio::error::would_block) drop(socket_);
    return sent;
  }

  void keep(std::string_view bytes) {
    if (!backlog_) {
      backlog_ = std::make_shared<Backlog>();
      wait_for_room();
    }
    backlog_->bytes += bytes.size();
    backlog_->writes.emplace_back(bytes);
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
      const std::size_t sent = send_what_fits(writes.front());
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
