// A browser's hold on its seats: trading a key for a cookie, listing them, and letting go.
#include "host/auth/cookies.hpp"
#include "host/auth/rescue.hpp"
#include "host/common/secrets.hpp"
#include "host/http/responses.hpp"
#include "host/live/seat_connection.hpp"
#include "host/routes/request_context.hpp"
#include "host/routes/seat_keys.hpp"
#include "host/routes/socket_queries.hpp"
#include "json/read.hpp"
#include "protocol/http.hpp"

namespace asterism::host {
namespace {

std::string campaign_of(const RequestContext& context) {
  return std::string(context.request.part("campaign"));
}

Header campaigns_without_this(const RequestContext& context) {
  std::vector<std::string> campaigns = campaigns_in(context.request);
  erase_one(campaigns, campaign_of(context));
  return campaigns_cookie(context.request, campaigns);
}

void hand_out_cookie(RequestContext& context, const SeatId& seat, const std::string& key) {
  std::vector<std::string> campaigns = campaigns_in(context.request);
  erase_one(campaigns, campaign_of(context));
  campaigns.insert(campaigns.begin(), campaign_of(context));
  Response response = answer(200, LoggedIn{seat});
  response.headers.push_back(seat_cookie(context.request, campaign_of(context), seat.value, key));
  response.headers.push_back(campaigns_cookie(context.request, campaigns));
  context.respond(std::move(response));
}

// The DM's other links may be why this one was needed, so they stop working.
void adopt_rescue_key(RequestContext& context, const std::string& key) {
  context.enqueue(*context.campaign->changes, [&context, key] {
    const SeatId dm = context.campaign->state().roster.dm().id;
    commit_key(*context.campaign, dm, key, OldKeys::revoked, [&context, dm, key] {
      forget_rescue_key(context.services.folder, campaign_of(context));
      hand_out_cookie(context, dm, key);
    });
  });
}

void log_in(RequestContext& context) {
  const std::string key = json::parse<Login>(context.request.body).key;
  context.services.access.allow_guess(context.request.sender);
  if (const Seat* seat = context.campaign->holder_of(hash_of(key)))
    return hand_out_cookie(context, seat->id, key);
  require(!context.campaign->keys.knows(hash_of(key)), Code::unauthorized, "The DM has not let you in yet.");
  if (is_rescue_key(context.services.folder, campaign_of(context), key))
    return adopt_rescue_key(context, key);
  context.services.access.count_wrong_guess(context.request.sender);
  refuse(Code::unauthorized, "That link does not work any more. Ask the DM for a new one.");
}

void log_out(RequestContext& context) {
  require(is_plain_id(campaign_of(context)), Code::not_found, "There is no such campaign on this server.");
  const std::string seat(context.request.query("seat"));
  require(!seat.empty(), Code::bad_request, "Name the seat to forget, as ?seat=.");
  Response response{
      204, seat_cookie_removals(context.request, context.services.options, campaign_of(context), seat)};
  Fields others = seat_keys_in(context.request, campaign_of(context));
  others.erase(seat);
  if (others.empty()) response.headers.push_back(campaigns_without_this(context));
  context.respond(std::move(response));
}

Response no_session() {
  return refusal_response({Code::unauthorized, "This browser has no seat at that table."});
}

/// Renews the cookies that open a seat. The rest are left alone: cookies ignore ports, so they may be for
/// another copy of the campaign.
Response session_at(RequestContext& context, const LiveCampaign& campaign) {
  Session session{campaign.state().roster.name};
  std::vector<Header> cookies;
  for (const auto& [seat, key] : seat_keys_in(context.request, campaign_of(context))) {
    context.services.access.allow_guess(context.request.sender);
    const Seat* holder = campaign.holder_of(hash_of(key));
    if (holder == nullptr || holder->id != SeatId{seat}) {
      context.services.access.count_wrong_guess(context.request.sender);
      continue;
    }
    session.seats.push_back({holder->id, holder->name, holder->role});
    cookies.push_back(seat_cookie(context.request, campaign_of(context), seat, key));
  }
  if (session.seats.empty()) return no_session();
  // A list that is only ever read would expire, so it is renewed too.
  std::vector<std::string> campaigns = campaigns_in(context.request);
  if (!contains(campaigns, campaign_of(context))) campaigns.insert(campaigns.begin(), campaign_of(context));
  cookies.push_back(campaigns_cookie(context.request, campaigns));
  Response response = answer(200, session);
  response.headers.insert(response.headers.end(), cookies.begin(), cookies.end());
  return response;
}

/// A campaign that is not here may be on another port or in another data folder, unless we deleted it.
Response session_without_campaign(const RequestContext& context) {
  Response response = no_session();
  if (!context.campaigns.has_deleted(campaign_of(context))) return response;
  for (const auto& [seat, key] : seat_keys_in(context.request, campaign_of(context))) {
    response.headers.push_back(seat_cookie(context.request, campaign_of(context), seat, ""));
  }
  response.headers.push_back(campaigns_without_this(context));
  return response;
}

void describe_session(RequestContext& context) {
  require(is_plain_id(campaign_of(context)), Code::not_found, "There is no such campaign on this server.");
  const auto self = context.shared_from_this();
  const auto found = [self](const std::shared_ptr<LiveCampaign>& campaign) {
    self->attempt([&] { self->respond(session_at(*self, *campaign)); });
  };
  const auto refused = [self](const Refusal& why) {
    why.code == Code::not_found ? self->respond(session_without_campaign(*self)) : self->fail(why);
  };
  context.campaigns.open(campaign_of(context), {found, refused});
}

void open_socket(RequestContext& context) {
  const auto take_query = [&campaigns = context.campaigns](const auto& asker, QuerySent sent) {
    answer_on_socket(campaigns, asker, std::move(sent));
  };
  context.upgrade(
      std::make_shared<SeatConnection>(context.services, context.campaigns, context.request, take_query));
}

}  // namespace

Routes session_routes() {
  return {
      {"POST", "/c/:campaign/api/login", Access::visitor, log_in},
      {"POST", "/c/:campaign/api/logout", Access::anyone, log_out},
      {"GET", "/c/:campaign/api/session", Access::anyone, describe_session},
      {"GET", "/c/:campaign/ws", Access::anyone, open_socket},
  };
}

}  // namespace asterism::host
