// Private to net/. One HTTP connection, one request at a time, with a deadline on every wait for the peer.
#pragma once

#include <algorithm>
#include <array>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <cctype>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "host/http/transport.hpp"
#include "net/asio.hpp"
#include "net/socket_session.hpp"

namespace asterism::net {

class HttpSession final : public Exchange, public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(TcpSocket socket, std::string peer, Lease lease, Site& site, Outbox& outbox)
      : socket_(std::move(socket)),
        deadline_(socket_.get_executor()),
        lease_(std::move(lease)),
        site_(site),
        outbox_(outbox) {
    head_.peer = std::move(peer);
  }

  void read_head() {
    parser_.emplace();
    parser_->header_limit(header_bytes);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    allow(patience);
    http::async_read_header(socket_, buffer_, *parser_,
                            [self = shared_from_this()](Error error, std::size_t) { self->on_head(error); });
  }

  [[nodiscard]] const RequestHead& head() const override { return head_; }

  void read_body(std::function<void(std::string_view)> piece, std::function<void()> done) override {
    allow(patience);
    Error ignored;
    if (boost::beast::iequals(parser_->get()[http::field::expect], "100-continue")) {
      socket_.send(asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")), 0, ignored);
    }
    take_body(std::move(piece), std::move(done));
  }

  void respond(Response response) override {
    keep_alive_ = keep_alive_ && unread_ == 0;
    response_ = std::move(response);
    const std::uint64_t size = response_.file ? rewind(*response_.file) : response_.body.size();
    response_head_ = head_of(response_, size);
    if (head_.method == "HEAD") response_ = {};
    write();
  }

  void upgrade(std::shared_ptr<SocketListener> listener, SocketLimits limits) override {
    std::make_shared<SocketSession>(std::move(socket_), outbox_, std::move(lease_), std::move(listener),
                                    limits)
        ->accept(parser_->get());
  }

 private:
  static constexpr std::uint32_t header_bytes = 32 * 1024;
  static constexpr std::size_t piece_bytes = std::size_t{64} * 1024;
  static constexpr std::uint64_t slowest_bytes_per_second = std::uint64_t{4} * 1024;
  static constexpr std::chrono::seconds patience{10};
  static constexpr std::chrono::seconds longest_stall{60};
  static constexpr std::chrono::seconds idle_time{75};

  static Clock::duration time_for(std::uint64_t bytes) {
    return std::chrono::microseconds(bytes * 1'000'000 / slowest_bytes_per_second);
  }

  static std::uint64_t rewind(std::FILE& file) {
    std::fseek(&file, 0, SEEK_END);
    const long size = std::ftell(&file);
    std::rewind(&file);
    return static_cast<std::uint64_t>(std::max(size, 0L));
  }

  void allow(Clock::duration time) {
    deadline_.expires_after(time);
    deadline_.async_wait([weak = weak_from_this()](Error cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) drop(self->socket_);
    });
  }

  void on_head(Error error) {
    deadline_.cancel();
    if (error == http::error::header_limit) return reject(431, "too_large", "Headers may be at most 32 KiB.");
    if (error == http::error::end_of_stream || !socket_.is_open()) return;
    if (error) return reject(400, "bad_request", "That is not an HTTP request.");
    const auto& request = parser_->get();
    // Beast's chunked parser had request smuggling faults until after 1.81.
    if (request.count(http::field::transfer_encoding) != 0) {
      return reject(411, "bad_request", "Send Content-Length, not Transfer-Encoding.");
    }
    head_.method = request.method_string();
    head_.target = request.target();
    head_.headers.clear();
    for (const auto& field : request) {
      std::string name = field.name_string();
      for (char& letter : name) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
      head_.headers.push_back({std::move(name), field.value()});
    }
    head_.body_size = unread_ = parser_->content_length().value_or(0);
    head_.wants_socket = websocket::is_upgrade(request);
    keep_alive_ = request.keep_alive() && request.version() == 11;
    site_.serve(shared_from_this());
  }

  void reject(int status, const std::string& code, const std::string& message) {
    keep_alive_ = false;
    head_.method.clear();
    respond({status,
             {{"Content-Type", "application/json"}},
             R"({"code":")" + code + R"(","message":")" + message + R"("})"});
  }

  void take_body(std::function<void(std::string_view)> piece, std::function<void()> done) {
    const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(buffer_.size(), unread_));
    if (size > 0) piece({static_cast<const char*>(buffer_.data().data()), size});
    buffer_.consume(size);
    unread_ -= size;
    if (unread_ == 0) {
      deadline_.cancel();
      buffer_.shrink_to_fit();
      return done();
    }
    auto on_read = [self = shared_from_this(), piece = std::move(piece), done = std::move(done)](
                       Error error, std::size_t received) mutable {
      if (error) return;
      // Each byte buys a little time, but a fast start cannot be saved up to hold the connection for hours.
      const Clock::duration left = self->deadline_.expiry() - Clock::now();
      self->allow(std::min<Clock::duration>(left + time_for(received), longest_stall));
      self->buffer_.commit(received);
      self->take_body(std::move(piece), std::move(done));
    };
    socket_.async_read_some(buffer_.prepare(std::min<std::uint64_t>(piece_bytes, unread_)),
                            std::move(on_read));
  }

  [[nodiscard]] std::string head_of(const Response& response, std::uint64_t size) const {
    std::string head = "HTTP/1.1 " + std::to_string(response.status) + ' ';
    head += std::string(http::obsolete_reason(http::int_to_status(static_cast<unsigned>(response.status))));
    for (const Header& header : response.headers) {
      // A line break in a value would start a header of its own.
      head += "\r\n" + header.name + ": " + header.value.substr(0, header.value.find_first_of("\r\n"));
    }
    if (response.status != 204 && response.status != 304)
      head += "\r\nContent-Length: " + std::to_string(size);
    if (!keep_alive_) head += "\r\nConnection: close";
    return head + "\r\n\r\n";
  }

  void write() {
    if (response_.file) {
      response_.body.resize(piece_bytes);
      response_.body.resize(std::fread(response_.body.data(), 1, piece_bytes, response_.file.get()));
      if (response_.body.size() < piece_bytes) response_.file.reset();
    }
    allow(longest_stall + time_for(response_.body.size()));
    const std::array<asio::const_buffer, 2> parts{asio::buffer(response_head_), asio::buffer(response_.body)};
    asio::async_write(socket_, parts, [self = shared_from_this()](Error error, std::size_t) {
      if (!error) self->on_written();
    });
  }

  void on_written() {
    response_head_.clear();
    if (response_.file) return write();
    std::string().swap(response_.body);
    if (!keep_alive_) {
      Error ignored;
      socket_.shutdown(Tcp::socket::shutdown_send, ignored);
      allow(patience);
      return drain();
    }
    if (buffer_.size() > 0) return read_head();
    allow(idle_time);
    socket_.async_wait(Tcp::socket::wait_read, [self = shared_from_this()](Error error) {
      if (!error) self->read_head();
    });
  }

  // Closing with unread input resets the connection, and the peer would lose our refusal with it.
  void drain() {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(piece_bytes),
                            [self = shared_from_this()](Error error, std::size_t) {
                              if (!error) self->drain();
                            });
  }

  TcpSocket socket_;
  Timer deadline_;
  Lease lease_;
  Site& site_;
  Outbox& outbox_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  RequestHead head_;
  std::uint64_t unread_ = 0;
  bool keep_alive_ = false;
  Response response_;
  std::string response_head_;
};

}  // namespace asterism::net
