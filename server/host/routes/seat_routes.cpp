// Getting a seat, and keys to it.
#include "host/auth/cookies.hpp"
#include "host/common/secrets.hpp"
#include "host/http/responses.hpp"
#include "host/routes/request_context.hpp"
#include "host/routes/seat_keys.hpp"
#include "json/read.hpp"
#include "protocol/http.hpp"

namespace asterism::host {
namespace {

Role role_invited_by(RequestContext& context, const std::string& invite) {
  context.services.access.allow_guess(context.request.sender);
  if (same_secret(invite, context.campaign->info.player_invite)) return Role::player;
  if (same_secret(invite, context.campaign->info.spectator_invite)) return Role::spectator;
  context.services.access.count_wrong_guess(context.request.sender);
  refuse(Code::forbidden, "That invite is not valid any more. Ask the DM for a new one.");
}

void describe_invitation(RequestContext& context) {
  const Role role = role_invited_by(context, json::parse<InviteGiven>(context.request.body).invite);
  const Roster& roster = context.campaign->state().roster;
  Invitation invitation{roster.name, role};
  for (const Seat& seat : roster.seats) {
    if (seat.role == role) invitation.seats.push_back({seat.id, seat.name});
  }
  context.respond(answer(200, invitation));
}

void join(RequestContext& context) {
  const auto asked = json::parse<NewSeat>(context.request.body);
  role_invited_by(context, asked.invite);  // no stranger gets into the queue
  context.enqueue(*context.campaign->changes, [&context, asked] {
    LiveCampaign& campaign = *context.campaign;
    LogEntry entry =
        admit_seat(campaign.state(), asked.name, role_invited_by(context, asked.invite), this_moment());
    const SeatMade made{entry.seat, new_secret()};
    const storage::KeyRow key{hash_of(made.key), made.seat.value};
    const auto add_key = [row = campaign.info.row, key](storage::Transaction& to) { to.add_key(row, key); };
    campaign.commit({.entry = std::move(entry), .also = add_key}, [&context, made, key] {
      context.campaign->keys.add(key);
      context.respond(answer(201, made));
    });
  });
}

void make_claim(RequestContext& context) {
  const auto asked = json::parse<NewClaim>(context.request.body);
  role_invited_by(context, asked.invite);  // no stranger gets into the queue
  context.enqueue(*context.campaign->changes, [&context, asked] {
    LiveCampaign& campaign = *context.campaign;
    LogEntry entry =
        claim_seat(campaign.state(), asked.seat, role_invited_by(context, asked.invite), this_moment());
    const SeatClaim claim = get<ClaimOpened>(entry.events.front()).claim;
    const ClaimMade made{text(claim.id.value), new_secret(), claim.code};
    const storage::KeyRow key{hash_of(made.key), claim.id.value};
    const auto add_key = [row = campaign.info.row, key](storage::Transaction& to) { to.add_key(row, key); };
    campaign.commit({.entry = std::move(entry), .also = add_key}, [&context, made, key] {
      context.campaign->keys.add(key);
      context.respond(answer(202, made));
    });
  });
}

// How it ended shows only to whoever holds its key, by trying that.
void describe_claim(RequestContext& context) {
  const ClaimId id{context.request.part("claim")};
  context.respond(answer(200, ClaimStatus{find_by_id(context.campaign->state().claims, id) != nullptr}));
}

void issue_key(RequestContext& context, const SeatId& seat, OldKeys old_keys) {
  const SeatMade made{seat, new_secret()};
  commit_key(*context.campaign, seat, made.key, old_keys, [&context, made, old_keys] {
    Response response = answer(201, made);
    // A browser that has just revoked its own cookie must not be locked out.
    if (old_keys == OldKeys::revoked && made.seat == context.seat && context.request.bearer().empty()) {
      response.headers.push_back(
          seat_cookie(context.request, context.campaign->info.id, made.seat.value, made.key));
    }
    context.respond(std::move(response));
  });
}

void mint_key(RequestContext& context) {
  context.enqueue(*context.campaign->changes, [&context] {
    require(context.campaign->keys.count_for(context.seat) < limits::keys_of_seat, Code::limit_reached,
            "A seat may have ", limits::keys_of_seat, " links. The DM can replace them all with a new one.");
    issue_key(context, context.seat, OldKeys::kept);
  });
}

void reissue_key(RequestContext& context) {
  context.enqueue(*context.campaign->changes, [&context] {
    const Seat& seat = context.campaign->state().roster.seat({std::string(context.request.part("seat"))});
    issue_key(context, seat.id, OldKeys::revoked);
  });
}

Invites invites_to(const LiveCampaign& campaign) {
  return {campaign.info.player_invite, campaign.info.spectator_invite};
}

void show_invites(RequestContext& context) {
  context.respond(answer(200, invites_to(*context.campaign)));
}

void replace_invite(RequestContext& context) {
  const std::string_view role = context.request.part("role");
  require(role == "player" || role == "spectator", Code::not_found,
          "An invite is for a player or a spectator.");
  context.enqueue(*context.campaign->changes, [&context, role] {
    Invites invites = invites_to(*context.campaign);
    (role == "player" ? invites.player : invites.spectator) = new_secret();
    context.campaign->commit(
        [row = context.campaign->info.row, invites](storage::Transaction& to) {
          to.set_invites(row, invites.player, invites.spectator);
        },
        [&context, invites] {
          context.campaign->info.player_invite = invites.player;
          context.campaign->info.spectator_invite = invites.spectator;
          show_invites(context);
        });
  });
}

}  // namespace

Routes seat_routes() {
  return {
      {"POST", "/c/:campaign/api/invitation", Access::visitor, describe_invitation},
      {"POST", "/c/:campaign/api/seats", Access::visitor, join},
      {"POST", "/c/:campaign/api/claims", Access::visitor, make_claim},
      {"GET", "/c/:campaign/api/claims/:claim", Access::visitor, describe_claim},
      {"POST", "/c/:campaign/api/keys", Access::seat, mint_key},
      {"POST", "/c/:campaign/api/seats/:seat/key", Access::dm, reissue_key},
      {"GET", "/c/:campaign/api/invites", Access::dm, show_invites},
      {"POST", "/c/:campaign/api/invites/:role", Access::dm, replace_invite},
  };
}

}  // namespace asterism::host
