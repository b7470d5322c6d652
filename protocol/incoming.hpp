// What a client sends on its socket.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "base/refusal.hpp"
#include "campaign/command.hpp"

namespace asterism {

inline constexpr int protocol_version = 1;

/// A program gives its key. A browser names its seat, and its cookie holds the key.
struct Hello {
  static constexpr std::string_view type = "hello";
  int protocol = 0;
  std::optional<std::string> key;
  std::optional<SeatId> seat;
  ASTERISM_SHOWN(protocol, key, seat)
};

struct Ping {
  static constexpr std::string_view type = "ping";
  ASTERISM_SHOWN()
};

struct CommandSent {
  std::string id;
  Command command;
};

/// Only its id has been read: the rest is a worker's job.
struct QuerySent {
  static constexpr std::string_view type = "query";
  std::string id;
  std::string frame;
};

struct Unreadable {
  std::optional<std::string> id;  ///< if that much could be read
  Refusal why;
};

using Incoming = std::variant<Hello, Ping, CommandSent, QuerySent, Unreadable>;

/// Never throws. Of a hello in another protocol, only the number is read.
Incoming decode_incoming(std::string_view frame);

}  // namespace asterism
