// HTTP and WebSocket on one thread. Beast stays behind this header and is compiled once.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "host/http/transport.hpp"

namespace asterism::net {

class Server {
 public:
  // Listens at once; port 0 picks a free one. Throws std::system_error if the address cannot be had.
  Server(const std::string& host, std::uint16_t port);
  ~Server();

  [[nodiscard]] std::string address() const;
  [[nodiscard]] std::uint16_t port() const;
  Loop& loop();

  // Serves until a signal or `Loop::stop`, then shuts the site down and lets its last frames leave.
  void run(Site& site);

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace asterism::net
