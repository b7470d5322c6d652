// A browser's hold on its seats: trading a key for a cookie, listing them, and letting go.
#include "host/auth/cookies.hpp"
#include "host/auth/rescue.hpp"
#include "host/common/secrets.hpp"
#include "host/http/responses.hpp"
#include "host/live/seat_connection.hpp"
#include "host/routes/request_context.hpp"
#include "host/routes/seat_keys.hpp"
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
  if (is_rescue_key(context.services.folder, campaign_of(context), key))
    return adopt_rescue_key(context, key);
  context.services.access.count_wrong_guess(context.request.sender);
  refuse(Code::unauthorized, "That link does not work any more. Ask the DM for a new one.");
}

void log_out(RequestContext& context) {
  require(is_plain_id(campaign_of(context)), Code::not_found, "There is no such campaign on this server.");
  const std::string seat(context.request.query("seat"));
  require(!seat.empty(), Code::bad_request, "Name the seat to forget, as ?seat=.");
  Response response{204, {seat_cookie(context.request, campaign_of(context), seat, "")}};
  Fields others = seat_keys_in(context.request, campaign_of(context));
  others.erase(seat);
  if (others.empty()) response.headers.push_back(campaigns_without_this(context));
  context.respond(std::move(response));
}

/// Renews the cookies that still open a seat, and removes the rest. `campaign` is null if the campaign is
/// gone.
Response session_at(RequestContext& context, const LiveCampaign* campaign) {
  Session session;
  std::vector<Header> cookies;
  for (const auto& [seat, key] : seat_keys_in(context.request, campaign_of(context))) {
    context.services.access.allow_guess(context.request.sender);
    const Seat* holder = campaign == nullptr ? nullptr : campaign->holder_of(hash_of(key));
    const bool held = holder != nullptr && holder->id == SeatId{seat};
    if (held) session.seats.push_back({holder->id, holder->name, holder->role});
    if (!held && campaign != nullptr) context.services.access.count_wrong_guess(context.request.sender);
    cookies.push_back(seat_cookie(context.request, campaign_of(context), seat, held ? key : ""));
  }
  Response response = refusal_response({Code::unauthorized, "This browser has no seat at that table."});
  if (campaign == nullptr || session.seats.empty()) {
    cookies.push_back(campaigns_without_this(context));
  } else {
    session.name = campaign->state().roster.name;
    response = answer(200, session);
    // A list that is only ever read would expire, so it is renewed too.
    std::vector<std::string> campaigns = campaigns_in(context.request);
    if (!contains(campaigns, campaign_of(context))) campaigns.insert(campaigns.begin(), campaign_of(context));
    cookies.push_back(campaigns_cookie(context.request, campaigns));
  }
  response.headers.insert(response.headers.end(), cookies.begin(), cookies.end());
  return response;
}

void describe_session(RequestContext& context) {
  require(is_plain_id(campaign_of(context)), Code::not_found, "There is no such campaign on this server.");
  const auto describe = [context =
                             context.shared_from_this()](const std::shared_ptr<LiveCampaign>& campaign) {
    context->attempt([&] { context->respond(session_at(*context, campaign.get())); });
  };
  context.campaigns.open(campaign_of(context),
                         {describe, [context = context.shared_from_this(), describe](const Refusal& why) {
                            why.code == Code::not_found ? describe(nullptr) : context->fail(why);
                          }});
}

void open_socket(RequestContext& context) {
  context.upgrade(std::make_shared<SeatConnection>(context.services, context.campaigns, context.request));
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
