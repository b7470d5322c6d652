// Private to net/. One HTTP connection, one request at a time, with a deadline on every wait for the peer.
#pragma once

#include <algorithm>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/buffer_body.hpp>
#include <boost/beast/http/message_generator.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <cctype>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "host/http/transport.hpp"
#include "net/asio.hpp"
#include "net/open_file_body.hpp"
#include "net/socket_session.hpp"

namespace asterism::net {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

class HttpSession final : public Exchange, public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(TcpSocket socket, std::string peer, Entrance entrance, Lease lease, Site& site, Outbox& outbox)
      : socket_(std::move(socket)),
        deadline_(socket_.get_executor()),
        lease_(std::move(lease)),
        site_(site),
        outbox_(outbox) {
    head_.peer = std::move(peer);
    head_.entrance = entrance;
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
    if (parser_->is_done()) return end_body(done);
    // Beast reads no more at once than this buffer has room for.
    const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(piece_bytes, head_.body_size));
    buffer_.reserve(size);
    piece_.resize(size);
    take_body(std::move(piece), std::move(done));
  }

  [[nodiscard]] bool peer_has_left() override {
    char next = 0;
    Error error;
    socket_.receive(asio::buffer(&next, 1), Tcp::socket::message_peek, error);
    return error && error != asio::error::would_block;
  }

  void respond(Response response) override {
    keep_alive_ = keep_alive_ && parser_->is_done();
    if (response.file) {
      response_.emplace(message_of<OpenFileBody>(response, std::move(response.file)));
    } else {
      response_.emplace(message_of<http::string_body>(response, std::move(response.body)));
    }
    write();
  }

  void upgrade(std::shared_ptr<SocketListener> listener, SocketLimits limits) override {
    // Beast's stream only checks and answers the request, and offers no compression.
    websocket::stream<TcpSocket&, false> handshake(socket_);
    handshake.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "asterism"); }));
    Error error;
    handshake.accept(parser_->get(), error);
    if (error) return drop(socket_);
    std::make_shared<SocketSession>(std::move(socket_), outbox_, std::move(lease_), std::move(listener),
                                    limits)
        ->start();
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
    head_.body_size = parser_->content_length().value_or(0);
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
    parser_->get().body() = {.data = piece_.data(), .size = piece_.size()};
    auto on_read = [self = shared_from_this(), piece = std::move(piece), done = std::move(done)](
                       Error error, std::size_t received) mutable {
      if (error && error != http::error::need_buffer) return;
      // Each byte buys a little time, but a fast start cannot be saved up to hold the connection for hours.
      const Clock::duration left = self->deadline_.expiry() - Clock::now();
      self->allow(std::min<Clock::duration>(left + time_for(received), longest_stall));
      piece({self->piece_.data(), self->piece_.size() - self->parser_->get().body().size});
      self->parser_->is_done() ? self->end_body(done) : self->take_body(std::move(piece), std::move(done));
    };
    http::async_read_some(socket_, buffer_, *parser_, std::move(on_read));
  }

  void end_body(const std::function<void()>& done) {
    deadline_.cancel();
    buffer_.shrink_to_fit();
    std::string().swap(piece_);
    done();
  }

  template <class Body>
  [[nodiscard]] http::message_generator message_of(const Response& response,
                                                   typename Body::value_type body) const {
    http::response_header<> head;
    head.result(static_cast<unsigned>(response.status));
    for (const Header& header : response.headers) {
      // A line break in a value would start a header of its own.
      head.insert(header.name, header.value.substr(0, header.value.find_first_of("\r\n")));
    }
    http::response<Body> message(std::move(head), std::move(body));
    if (response.status != 204 && response.status != 304) message.content_length(message.payload_size());
    message.keep_alive(keep_alive_);
    if (head_.method == "HEAD") return http::response<http::string_body>(std::move(message.base()));
    return message;
  }

  /// Piece by piece, so that each has a deadline of its own.
  void write() {
    Error failure;
    const auto piece = response_->prepare(failure);
    if (failure) return drop(socket_);
    allow(longest_stall + time_for(asio::buffer_size(piece)));
    asio::async_write(socket_, piece, [self = shared_from_this()](Error error, std::size_t sent) {
      if (error) return;
      self->response_->consume(sent);
      self->response_->is_done() ? self->on_written() : self->write();
    });
  }

  void on_written() {
    response_.reset();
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
  std::optional<http::request_parser<http::buffer_body>> parser_;
  RequestHead head_;
  std::string piece_;  ///< of the request's body
  bool keep_alive_ = false;
  std::optional<http::message_generator> response_;
};

}  // namespace asterism::net
