// One WebSocket: a hello, then commands, each answered once and in the order sent.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "host/http/request.hpp"
#include "host/live/campaign_cache.hpp"
#include "protocol/view_stream.hpp"

namespace asterism::host {

class SeatConnection final : public SocketListener, public std::enable_shared_from_this<SeatConnection> {
 public:
  SeatConnection(Services& services, CampaignCache& campaigns, const Request& request);

  void opened(Socket& socket) override;
  void received(std::string_view message) override;
  void closed() override;

  // For its campaign.
  const SeatId& seat() const { return seat_; }
  void send(std::string_view frame);
  void send_update(SharedUpdate& shared, bool asked);
  void leave_unless_entitled();
  void disconnect(CloseReason closing);

 private:
  /// What is needed only until the hello has been answered.
  struct Handshake {
    CampaignCache& campaigns;
    std::string campaign_id;
    Network sender;
    Fields cookies;
  };
  struct QueuedCommand;

  void take_hello(std::string_view message);
  void take_seat(const std::shared_ptr<LiveCampaign>& campaign, const std::optional<SeatId>& named);
  void take(std::string_view message);
  void execute(const QueuedCommand& queued);
  void repeat(const QueuedCommand& queued, std::int64_t entry);
  void answer(std::string_view frame);
  bool within_rate();
  bool is_entitled() const;
  void slow_down_after(std::size_t wasted_bytes);
  void adjust_reading();
  void leave();

  Services& services_;
  Socket* socket_ = nullptr;  ///< null once closed or dismissed
  std::unique_ptr<Handshake> handshake_;
  Lease socket_lease_;
  std::shared_ptr<LiveCampaign> campaign_;
  std::string key_hash_;
  SeatId seat_;
  Role role_{};
  ViewStream stream_;
  std::uint32_t unanswered_ = 0;
  std::uint32_t wasted_ = 0;
  bool resting_ = false;
};

}  // namespace asterism::host
