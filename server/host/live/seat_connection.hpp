// One WebSocket, from its hello to its close: whose it is, and keeping its view current.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "host/live/handshake.hpp"
#include "host/live/read_throttle.hpp"
#include "protocol/incoming.hpp"
#include "protocol/view_stream.hpp"

namespace asterism::host {

class SeatConnection final : public SocketListener, public std::enable_shared_from_this<SeatConnection> {
 public:
  /// It must lead to one call of `answer`.
  using TakeQuery = std::function<void(const std::shared_ptr<SeatConnection>&, QuerySent)>;

  SeatConnection(Services& services, CampaignCache& campaigns, const Request& request, TakeQuery take_query);

  void opened(Socket& socket) override;
  void received(std::string_view message) override;
  void closed() override;

  Services& services() const { return services_; }
  LiveCampaign& campaign() const { return *campaign_; }
  const SeatId& seat() const { return seat_; }
  const std::string& key_hash() const { return key_hash_; }
  Entrance entrance() const { return entrance_; }
  bool is_open() const { return socket_ != nullptr; }
  /// Whether its key still opens the seat, in the role that it was welcomed to.
  bool is_entitled() const;

  void send(std::string_view frame);
  /// If this socket `asked`, the update answers its command.
  void send_update(SharedUpdate& shared, bool asked);
  /// Sends the one frame that a command or a query is owed.
  void answer(std::string_view frame);
  void answer_duplicate(const LogEntry& first, std::string_view id);
  void answer_refusal(const std::optional<std::string>& id, const Refusal& why);

  void leave_unless_entitled();
  void disconnect(CloseReason closing);

 private:
  void take_hello(std::string_view message);
  void welcome(const std::shared_ptr<LiveCampaign>& campaign, const Seat& seat, const std::string& key_hash);
  void take_message(std::string_view message);
  void slow_down_after(std::size_t wasted_bytes);
  void adjust_reading();
  void leave();

  Services& services_;
  TakeQuery take_query_;
  Socket* socket_ = nullptr;              ///< null once closed or disconnected
  std::unique_ptr<Handshake> handshake_;  ///< until the welcome
  Lease socket_lease_;
  std::shared_ptr<LiveCampaign> campaign_;  ///< from the welcome on
  std::string key_hash_;
  SeatId seat_;
  Role role_{};
  Entrance entrance_;
  ViewStream stream_;
  ReadThrottle throttle_;
};

}  // namespace asterism::host
