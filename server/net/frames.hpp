// Private to net/. WebSocket frames, as RFC 6455 has them, with no extensions. Against keeping Beast's stream
// for each socket, they save a sixth of the server's resident memory (the benchmark's 10,000 sockets).
#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace asterism::net {

enum class Opcode : std::uint8_t { continuation = 0, text = 1, binary = 2, close = 8, ping = 9, pong = 10 };

/// Adds a final, unmasked frame, as a server sends.
void append_frame(std::string& out, Opcode opcode, std::string_view payload);
/// What a close frame holds. A long reason is cut short.
std::string close_payload(std::uint16_t code, std::string_view reason = {});

/// Nothing more can be read from a peer that has caused one.
struct ProtocolError : std::runtime_error {
  enum Code : std::uint16_t { malformed = 1002, not_utf8 = 1007, too_big = 1009 };
  explicit ProtocolError(Code code) : std::runtime_error("not a WebSocket message"), code(code) {}
  Code code;
};

/// A whole message, or a control frame.
struct Message {
  Opcode opcode;
  std::string_view payload;  ///< lasts until its reader is next used
};

/// Makes messages of the bytes that a client sends.
class MessageReader {
 public:
  explicit MessageReader(std::size_t longest_message) : longest_message_(longest_message) {}

  /// Where the next bytes go. Until they are committed, they count for nothing.
  boost::asio::mutable_buffer room();
  void commit(std::size_t bytes) { unread_.commit(bytes); }

  /// Nothing, if that needs more bytes. Throws `ProtocolError` as soon as a frame's head shows one.
  std::optional<Message> next();

 private:
  struct Frame;
  std::optional<Frame> next_frame();
  void check_head(const Frame& frame, std::uint64_t size) const;

  boost::beast::flat_buffer unread_;
  std::size_t longest_message_;
  std::size_t missing_ = 0;           ///< of the frame that has begun
  std::string fragments_;             ///< so far
  std::optional<Opcode> fragmented_;  ///< what they are of, until the last
};

}  // namespace asterism::net
