// One HTTP request on its way: find the route, check who is asking, read the body, run the handler, answer.
// The context lives until its last step ends, so a handler's continuations may hold it by reference.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "campaign/sight/records.hpp"
#include "host/http/request.hpp"
#include "host/live/campaign_cache.hpp"
#include "host/routes/routes.hpp"

namespace asterism::host {

class RequestContext : public std::enable_shared_from_this<RequestContext> {
 public:
  RequestContext(Services& shared, CampaignCache& cache, std::shared_ptr<Exchange> exchange);
  void begin();

  Services& services;
  CampaignCache& campaigns;
  Request request;
  SharedFile upload;                       ///< the body, if the route keeps it on disk
  std::shared_ptr<LiveCampaign> campaign;  ///< from `Access::visitor` on
  SeatId seat;                             ///< from `Access::seat` on

  void respond(Response response);
  void fail(const Refusal& refusal);
  /// Answers with whatever `step` throws.
  void attempt(const std::function<void()>& step);
  void upgrade(std::shared_ptr<SocketListener> listener);

  /// Runs `step` as one of the campaign's tasks, if by then the caller still has the right.
  void in_turn(std::function<void()> step);

  /// Answers with what `work` returns. It runs on a worker, with a copy of the state, and holds up no change.
  void study(std::function<Response(const State&, const Records&)> work);
  /// Likewise, for what needs only the database.
  void look_up(std::function<Response(storage::Reader&)> work);

  struct Proposal {
    Response response;
    std::optional<Command> command{};
  };
  /// Runs `work` on a worker in the campaign's turn. If it proposes a command, that is decided as this seat
  /// and saved before the response goes; a refusal of it is the answer instead.
  void propose(std::function<Proposal(const State&, const Records&)> work);

  /// Runs `work` on a worker, outside any campaign's turn, then `then` on the loop with its result.
  template <class Work, class Then>
  void delegate(Workers& workers, Work work, Then then) {
    workers.run(std::move(work), [self = shared_from_this(), then = std::move(then)](auto result) {
      self->attempt([&] { then(result.get()); });
    });
  }

 private:
  void find_route();
  void identify_seat();
  void require_right() const;
  void read_body();
  void reserve(Quota& quota, std::size_t amount, std::size_t most);
  void read(std::function<std::function<Response()>()> prepare);

  std::shared_ptr<Exchange> exchange_;  ///< null once answered
  const Route* route_ = nullptr;
  std::string key_hash_;
  std::vector<Lease> leases_;
};

}  // namespace asterism::host
