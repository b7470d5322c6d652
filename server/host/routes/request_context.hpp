// One HTTP request, as its handler sees it. The context lives until its last step ends, so a handler's
// continuations may hold it by reference.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "host/http/request.hpp"
#include "host/live/campaign_cache.hpp"
#include "host/routes/routes.hpp"

namespace asterism::host {

inline constexpr std::string_view opens_no_seat =
    "That key opens no seat at this table. Ask the DM for a new link.";

class RequestContext : public std::enable_shared_from_this<RequestContext> {
 public:
  RequestContext(Services& shared, CampaignCache& cache, std::shared_ptr<Exchange> unanswered);

  Services& services;
  CampaignCache& campaigns;
  std::shared_ptr<Exchange> exchange;  ///< null once answered
  Request request;

  // The router fills these in.
  const Route* route = nullptr;
  std::shared_ptr<LiveCampaign> campaign;  ///< from `Access::visitor` on
  SeatId seat;                             ///< from `Access::seat` on
  std::string key_hash;                    ///< likewise
  SharedFile upload;                       ///< the body, if the route keeps it on disk
  std::vector<Lease> leases;               ///< on the room that the body takes

  void respond(Response response);
  void fail(const Refusal& refusal);
  /// Answers with whatever `step` throws.
  void attempt(const std::function<void()>& step);
  void upgrade(std::shared_ptr<SocketListener> listener);

  // A key may be revoked while a request waits, so after either wait the caller's right is checked again.

  /// Runs `step` as one of the campaign's changes. From a player, it counts as a command.
  void enqueue(SerialQueue& queue, std::function<void()> step);
  /// For a wait outside any queue: call the result once, to go on with `step`.
  template <class Step>
  auto resume_with(Step step) {
    return [self = shared_from_this(), step = std::move(step)](auto result) {
      self->attempt([&] {
        self->require_right();
        step(std::move(result));
      });
    };
  }

  /// Refuses a caller whose key does not, or no longer, open this route.
  void require_right() const;
};

}  // namespace asterism::host
