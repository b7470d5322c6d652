// All that the host asks of the network; net/ implements it. This header includes nothing of the game, so
// that a change of rules never recompiles Beast. Everything runs on the loop's thread, except Loop::post.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace asterism {

struct Header {
  std::string name;
  std::string value;
};

// Which listener took a connection. No visitor can forge that, as they can a header or a loopback address.
enum class Entrance : std::uint8_t { main, wifi, tunnel };

struct RequestHead {
  std::string method;
  std::string target;
  std::vector<Header> headers;  // names in lower case
  std::string peer;             // the IP address at the other end of the connection
  std::uint64_t body_size = 0;
  bool wants_socket = false;
  Entrance entrance = Entrance::main;
};

// An open file, for a body too big for memory.
using SharedFile = std::shared_ptr<std::FILE>;

struct Response {
  int status = 200;
  std::vector<Header> headers{};
  std::string body{};
  SharedFile file{};  // sent whole, in place of `body`
};

// An open WebSocket, valid until its listener hears `closed`. No call here calls the listener back.
class Socket {
 public:
  virtual ~Socket() = default;
  // Sends a text frame, or queues it. A peer that lets too much pile up is dropped.
  virtual void send(std::string_view frame) = 0;
  // Closes once the queued frames are out. Nothing more is read.
  virtual void close(std::uint16_t code, std::string_view reason) = 0;
  virtual void pause_reading() = 0;
  virtual void resume_reading() = 0;
};

class SocketListener {
 public:
  virtual ~SocketListener() = default;
  virtual void opened(Socket& socket) = 0;
  // A binary message arrives as an empty one.
  virtual void received(std::string_view message) = 0;
  virtual void closed() = 0;
};

struct SocketLimits {
  std::size_t message_bytes = 0;
  std::size_t queued_bytes = 0;
};

// One request, whose body is still unread: the host may refuse it without taking a byte.
class Exchange {
 public:
  virtual ~Exchange() = default;
  [[nodiscard]] virtual const RequestHead& head() const = 0;
  // Hands over the body piece by piece. If the peer stalls or leaves, `done` is never called.
  virtual void read_body(std::function<void(std::string_view)> piece, std::function<void()> done) = 0;
  // Whether the peer has closed its end, once the body has been read.
  [[nodiscard]] virtual bool peer_has_left() = 0;
  virtual void respond(Response response) = 0;
  virtual void upgrade(std::shared_ptr<SocketListener> listener, SocketLimits limits) = 0;
};

// Holds something, such as a place in a quota, until its last copy goes.
using Lease = std::shared_ptr<void>;

class Site {
 public:
  virtual ~Site() = default;
  // Null turns the connection away.
  virtual Lease admit_connection(const std::string& peer, Entrance entrance) = 0;
  virtual void serve(const std::shared_ptr<Exchange>& exchange) = 0;
  // Finishes the work in flight, closes every socket, then calls `done`.
  virtual void shut_down(std::function<void()> done) = 0;
};

// A further listener, which takes connections for as long as its lease is held.
struct Listening {
  std::uint16_t port = 0;
  Lease lease;
};

class Loop {
 public:
  virtual ~Loop() = default;
  // Safe from any thread.
  virtual void post(std::function<void()> task) = 0;
  virtual void after(std::chrono::milliseconds delay, std::function<void()> task) = 0;
  // Once the loop runs. Port 0 picks a free one. Throws std::system_error if the address cannot be had.
  virtual Listening listen(const std::string& address, std::uint16_t port, Entrance entrance) = 0;
  // As SIGTERM does.
  virtual void stop() = 0;
};

}  // namespace asterism
