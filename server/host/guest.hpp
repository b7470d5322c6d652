// One WebSocket: a hello, then commands, each answered once and in the order sent.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "host/request.hpp"
#include "host/tables.hpp"
#include "protocol/feed.hpp"

namespace asterism::host {

class Guest final : public SocketListener, public std::enable_shared_from_this<Guest> {
 public:
  Guest(Services& services, Tables& tables, const Request& request);

  void opened(Socket& socket) override;
  void received(std::string_view message) override;
  void closed() override;

  // For its table.
  const SeatId& seat() const { return seat_; }
  void send(std::string_view frame);
  void hear(Bulletin& bulletin, bool asked);
  void leave_unless_entitled();
  void dismiss(Closing closing);

 private:
  /// What is needed only until the hello has been answered.
  struct Arrival {
    Tables& tables;
    std::string campaign;
    Network sender;
    Fields cookies;
  };
  struct Order;

  void greet(std::string_view message);
  void take_seat(const std::shared_ptr<Table>& table, const std::optional<SeatId>& named);
  void take(std::string_view message);
  void carry_out(const Order& order);
  void repeat(const Order& order, std::int64_t entry);
  void answer(std::string_view frame);
  bool within_rate();
  bool is_entitled() const;
  void slow_down_after(std::size_t wasted_bytes);
  void adjust_reading();
  void leave();

  Services& services_;
  Socket* socket_ = nullptr;  ///< null once closed or dismissed
  std::unique_ptr<Arrival> arrival_;
  Lease place_;
  std::shared_ptr<Table> table_;
  std::string key_hash_;
  SeatId seat_;
  Role role_{};
  Feed feed_;
  std::uint32_t unanswered_ = 0;
  std::uint32_t wasted_ = 0;
  bool resting_ = false;
};

}  // namespace asterism::host
