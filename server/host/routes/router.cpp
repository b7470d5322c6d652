#include "host/routes/router.hpp"

#include "host/auth/cookies.hpp"
#include "host/common/addresses.hpp"
#include "host/common/secrets.hpp"
#include "host/http/responses.hpp"
#include "host/routes/request_body.hpp"

namespace asterism::host {
namespace {

const Route* find_route(Request& request) {
  const std::string method = request.method == "HEAD" ? "GET" : request.method;
  return find_where(all_routes(), [&](const Route& route) {
    return route.method == method && request.match(route.pattern);
  });
}

/// For an address that a person has opened. Some chat apps escape the "#" of a link, which is put back.
std::optional<Response> answer_to_damaged_link(const Request& request) {
  if (request.method != "GET") return std::nullopt;
  const std::string last = percent_decoded(request.path.substr(request.path.rfind('/') + 1));
  if (last.starts_with('#')) {
    const std::size_t end = last.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789=", 1);
    return Response{303, {{"Location", text("./", last.substr(0, end))}, {"Cache-Control", "no-store"}}};
  }
  if (request.header("accept").find("text/html") == std::string_view::npos) return std::nullopt;
  return Response{
      404,
      {{"Content-Type", "text/plain; charset=utf-8"}},
      "There is no page at this address, so the link may be damaged. Copy all of it, or ask for it "
      "again.\n"};
}

Response no_such_route(Request& request) {
  std::string allowed;
  for (const Route& route : all_routes()) {
    if (request.match(route.pattern)) allowed += text(allowed.empty() ? "" : ", ", route.method);
  }
  if (std::optional<Response> answer = answer_to_damaged_link(request); answer && allowed.empty())
    return std::move(*answer);
  require(!allowed.empty(), Code::not_found, "There is nothing at that address.");
  Response response = refusal_response({Code::bad_request, text("That address takes ", allowed, ".")});
  response.status = 405;
  response.headers.push_back({"Allow", allowed});
  return response;
}

void check_server_access(const RequestContext& context) {
  const Request& request = context.request;
  // A connection that was open before its entrance closed.
  require(context.services.sharing.is_open(request.entrance), Code::forbidden,
          "The host has stopped sharing this server.");
  // Monitors call a server by whatever name their own network gives it.
  if (request.path != "/healthz" && request.path != "/metrics")
    check_origin_and_host(request, context.services.options, context.services.sharing.tunnel_url());
  if (context.route->access == Access::host) context.services.access.require_host(request);
  if (context.route->access == Access::creator) context.services.access.allow_creation(request);
}

void identify_seat(RequestContext& context) {
  const Request& request = context.request;
  const std::string_view named = request.query("seat");
  const Fields cookies = seat_keys_in(request, context.campaign->info.id);
  const std::string* cookie = find_in(cookies, named);
  const std::string_view key = request.bearer().empty() && cookie != nullptr ? *cookie : request.bearer();
  require(!key.empty(), Code::unauthorized, "That takes a seat at this table. Open your personal link.");

  context.services.access.allow_guess(request.sender);
  context.key_hash = hash_of(key);
  const Seat* holder = context.campaign->holder_of(context.key_hash);
  if (holder == nullptr) context.services.access.count_wrong_guess(request.sender);
  if (holder == nullptr || (!named.empty() && SeatId{named} != holder->id))
    refuse(Code::unauthorized, opens_no_seat);
  context.seat = holder->id;
}

// An answer at once would let one seat keep the loop busy with nothing but refusals.
void refuse_after_a_pause(RequestContext& context) {
  constexpr std::chrono::milliseconds pause{250};
  context.services.loop.after(pause, [self = context.shared_from_this()] {
    self->fail(
        {Code::rate_limited, text("A seat may make ", static_cast<int>(limits::requests_from_seat.per_second),
                                  " requests a second. Wait a moment.")});
  });
}

void read_and_handle(RequestContext& context) {
  read_body(context, [&context] {
    context.require_right();
    context.route->handle(context);
  });
}

void open_campaign(RequestContext& context) {
  const auto self = context.shared_from_this();
  const auto found = [self](const std::shared_ptr<LiveCampaign>& opened) {
    self->campaign = opened;
    self->attempt([&] {
      if (self->route->access >= Access::seat) {
        identify_seat(*self);
        if (!opened->allows_request(self->seat)) return refuse_after_a_pause(*self);
        self->require_right();
      }
      read_and_handle(*self);
    });
  };
  context.campaigns.open(std::string(context.request.part("campaign")),
                         {found, [self](const Refusal& refusal) { self->fail(refusal); }});
}

}  // namespace

void dispatch(RequestContext& context) {
  context.attempt([&context] {
    const std::optional<PublicUrl>& url = context.services.options.public_url;
    if (url && context.request.path + '/' == url->root)
      return context.respond({308, {{"Location", url->root}}});
    context.route = find_route(context.request);
    if (context.route == nullptr) return context.respond(no_such_route(context.request));
    check_server_access(context);
    context.route->access < Access::visitor ? read_and_handle(context) : open_campaign(context);
  });
}

}  // namespace asterism::host
