// A socket's first message, the hello, and the seat that it opens.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "host/http/request.hpp"
#include "host/live/campaign_cache.hpp"

namespace asterism::host {

class Handshake {
 public:
  Handshake(AccessLimits& access, CampaignCache& campaigns, const Request& request);

  struct Outcome {
    std::function<void(const std::shared_ptr<LiveCampaign>&, const Seat&, const std::string& key_hash)>
        accepted;
    std::function<void(CloseReason)> rejected;
  };
  /// Calls one of the two, at once or later. Either may destroy the handshake.
  void take_hello(std::string_view message, const Outcome& outcome);

  bool has_begun() const { return has_begun_; }
  const Network& sender() const { return sender_; }

 private:
  AccessLimits& access_;
  CampaignCache& campaigns_;
  std::string campaign_id_;
  Network sender_;
  Fields seat_keys_;
  bool has_begun_ = false;
};

}  // namespace asterism::host
