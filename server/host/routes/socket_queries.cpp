#include "host/routes/socket_queries.hpp"

#include <stdexcept>

#include "host/routes/reading.hpp"
#include "json/write.hpp"
#include "protocol/query.hpp"

namespace asterism::host {
namespace {

// A longer answer would hold up the updates behind it, and a few of them would overfill the socket's queue.
constexpr std::size_t longest_answer = 128 * limits::kib;

/// Gives a route's response, which is an answer or an error in JSON, to the socket that asked.
class SocketExchange final : public Exchange {
 public:
  SocketExchange(std::shared_ptr<SeatConnection> asker, std::string id)
      : asker_(std::move(asker)), id_(std::move(id)) {}

  [[nodiscard]] const RequestHead& head() const override { return head_; }
  [[nodiscard]] bool peer_has_left() override { return !asker_->is_open(); }

  void respond(Response response) override {
    asker_->answer(text(R"({"type":"answer","re":)", json::shown(id_),
                        response.status == 200 ? R"(,"answer":)" : R"(,"error":)", response.body, "}"));
  }

  void read_body(std::function<void(std::string_view)> /*piece*/, std::function<void()> done) override {
    done();
  }
  void upgrade(std::shared_ptr<SocketListener> /*listener*/, SocketLimits /*limits*/) override {
    throw std::logic_error("this is a socket already");
  }

 private:
  std::shared_ptr<SeatConnection> asker_;
  std::string id_;
  RequestHead head_;
};

void answer_frame(RequestContext& context) {
  require(context.campaign->allows_request(context.seat), Code::rate_limited,
          "This seat has asked too much at once. Wait a moment.");
  answer_from_state(context, [&context](const State& state, const Records& records) {
    std::string answer =
        answer_query_frame({state, state.roster.seat(context.seat)}, records, context.request.body);
    require(answer.size() <= longest_answer, Code::too_large,
            "That answer is too long for a socket. Ask over HTTP.");
    return Response{200, {}, std::move(answer)};
  });
}

}  // namespace

void answer_on_socket(CampaignCache& campaigns, const std::shared_ptr<SeatConnection>& asker,
                      QuerySent sent) {
  static constexpr Route route{"QUERY", "/c/:campaign/ws", Access::seat, answer_frame};
  const auto context = std::make_shared<RequestContext>(
      asker->services(), campaigns, std::make_shared<SocketExchange>(asker, std::move(sent.id)));
  context->route = &route;
  context->campaign = asker->campaign().shared_from_this();
  context->seat = asker->seat();
  context->key_hash = asker->key_hash();
  context->request.body = std::move(sent.frame);
  context->attempt([&] { route.handle(*context); });
}

}  // namespace asterism::host
