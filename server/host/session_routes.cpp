// A browser's hold on its seats: trading a key for a cookie, listing them, and letting go.
#include "host/call.hpp"
#include "host/cookies.hpp"
#include "host/guest.hpp"
#include "host/rescue.hpp"
#include "host/responses.hpp"
#include "host/secrets.hpp"
#include "json/read.hpp"
#include "protocol/http.hpp"

namespace asterism::host {
namespace {

std::string campaign_of(const Call& call) {
  return std::string(call.request.part("campaign"));
}

Header campaigns_without_this(const Call& call) {
  std::vector<std::string> campaigns = campaigns_in(call.request);
  erase_one(campaigns, campaign_of(call));
  return campaigns_cookie(call.request, campaigns);
}

void hand_out_cookie(Call& call, const SeatId& seat, const std::string& key) {
  std::vector<std::string> campaigns = campaigns_in(call.request);
  erase_one(campaigns, campaign_of(call));
  campaigns.insert(campaigns.begin(), campaign_of(call));
  Response response = answer(200, LoggedIn{seat});
  response.headers.push_back(seat_cookie(call.request, campaign_of(call), seat.value, key));
  response.headers.push_back(campaigns_cookie(call.request, campaigns));
  call.respond(std::move(response));
}

void adopt_rescue_key(Call& call, const std::string& key) {
  call.in_turn([&call, key] {
    const storage::KeyRow row{hash_of(key), call.table->state().roster.dm().id.value};
    call.table->save(
        [campaign = call.table->campaign.row, row](storage::Transaction& to) { to.add_key(campaign, row); },
        [&call, key, row] {
          call.table->keys.add(row);
          forget_rescue_key(call.services.folder, campaign_of(call));
          hand_out_cookie(call, {row.seat}, key);
        });
  });
}

void log_in(Call& call) {
  const std::string key = json::parse<Login>(call.request.body).key;
  call.services.gate.allow_guess(call.request.sender);
  if (const Seat* seat = call.table->holder_of(hash_of(key))) return hand_out_cookie(call, seat->id, key);
  if (is_rescue_key(call.services.folder, campaign_of(call), key)) return adopt_rescue_key(call, key);
  call.services.gate.count_wrong_guess(call.request.sender);
  refuse(Code::unauthorized, "That link does not work any more. Ask the DM for a new one.");
}

void log_out(Call& call) {
  require(is_plain_id(campaign_of(call)), Code::not_found, "There is no such campaign on this server.");
  const std::string seat(call.request.query("seat"));
  require(!seat.empty(), Code::bad_request, "Name the seat to forget, as ?seat=.");
  Response response{204, {seat_cookie(call.request, campaign_of(call), seat, "")}};
  Fields others = seat_keys_in(call.request, campaign_of(call));
  others.erase(seat);
  if (others.empty()) response.headers.push_back(campaigns_without_this(call));
  call.respond(std::move(response));
}

/// Renews the cookies that still open a seat, and removes the rest. `table` is null if the campaign is gone.
Response session_at(Call& call, const Table* table) {
  Session session;
  std::vector<Header> cookies;
  for (const auto& [seat, key] : seat_keys_in(call.request, campaign_of(call))) {
    call.services.gate.allow_guess(call.request.sender);
    const Seat* holder = table == nullptr ? nullptr : table->holder_of(hash_of(key));
    const bool held = holder != nullptr && holder->id == SeatId{seat};
    if (held) session.seats.push_back({holder->id, holder->name, holder->role});
    if (!held && table != nullptr) call.services.gate.count_wrong_guess(call.request.sender);
    cookies.push_back(seat_cookie(call.request, campaign_of(call), seat, held ? key : ""));
  }
  Response response = refusal_response({Code::unauthorized, "This browser has no seat at that table."});
  if (table == nullptr || session.seats.empty()) {
    cookies.push_back(campaigns_without_this(call));
  } else {
    session.name = table->state().roster.name;
    response = answer(200, session);
    // A list that is only ever read would expire, so it is renewed too.
    std::vector<std::string> campaigns = campaigns_in(call.request);
    if (!contains(campaigns, campaign_of(call))) campaigns.insert(campaigns.begin(), campaign_of(call));
    cookies.push_back(campaigns_cookie(call.request, campaigns));
  }
  response.headers.insert(response.headers.end(), cookies.begin(), cookies.end());
  return response;
}

void describe_session(Call& call) {
  require(is_plain_id(campaign_of(call)), Code::not_found, "There is no such campaign on this server.");
  const auto describe = [call = call.shared_from_this()](const std::shared_ptr<Table>& table) {
    call->attempt([&] { call->respond(session_at(*call, table.get())); });
  };
  call.tables.open(campaign_of(call),
                   {describe, [call = call.shared_from_this(), describe](const Refusal& why) {
                      why.code == Code::not_found ? describe(nullptr) : call->fail(why);
                    }});
}

void open_socket(Call& call) {
  call.upgrade(std::make_shared<Guest>(call.services, call.tables, call.request));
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
