// Getting a seat, and keys to it.
#include "host/call.hpp"
#include "host/responses.hpp"
#include "host/secrets.hpp"
#include "json/read.hpp"
#include "protocol/http.hpp"

namespace asterism::host {
namespace {

Role role_invited_by(Call& call, const std::string& invite) {
  call.services.gate.allow_guess(call.request.sender);
  if (same_secret(invite, call.table->campaign.player_invite)) return Role::player;
  if (same_secret(invite, call.table->campaign.spectator_invite)) return Role::spectator;
  call.services.gate.count_wrong_guess(call.request.sender);
  refuse(Code::forbidden, "That invite is not valid any more. Ask the DM for a new one.");
}

void describe_invitation(Call& call) {
  const Role role = role_invited_by(call, json::parse<InviteGiven>(call.request.body).invite);
  call.respond(answer(200, Invitation{call.table->state().roster.name, role}));
}

void join(Call& call) {
  const auto asked = json::parse<NewSeat>(call.request.body);
  role_invited_by(call, asked.invite);  // no stranger gets into the queue
  call.in_turn([&call, asked] {
    Table& table = *call.table;
    Entry entry = admit_seat(table.state(), asked.name, role_invited_by(call, asked.invite), this_moment());
    const SeatMade made{entry.seat, new_secret()};
    const storage::KeyRow key{hash_of(made.key), made.seat.value};
    table.record(
        std::move(entry), nullptr,
        [row = table.campaign.row, key](storage::Transaction& to) { to.add_key(row, key); },
        [&call, made, key] {
          call.table->keys.add(key);
          call.respond(answer(201, made));
        });
  });
}

enum class OldKeys : std::uint8_t { kept, revoked };

void issue_key(Call& call, const SeatId& seat, OldKeys old_keys) {
  const SeatMade made{seat, new_secret()};
  const storage::KeyRow key{hash_of(made.key), seat.value};
  call.table->save(
      [row = call.table->campaign.row, key, old_keys](storage::Transaction& to) {
        if (old_keys == OldKeys::revoked) to.erase_keys(row, key.seat);
        to.add_key(row, key);
      },
      [&call, made, key, old_keys] {
        if (old_keys == OldKeys::revoked) call.table->keys.revoke(made.seat);
        call.table->keys.add(key);
        call.table->review_guests();
        call.respond(answer(201, made));
      });
}

void mint_key(Call& call) {
  call.in_turn([&call] {
    require(call.table->keys.count_for(call.seat) < limits::keys_of_seat, Code::limit_reached,
            "A seat may have ", limits::keys_of_seat, " links. The DM can replace them all with a new one.");
    issue_key(call, call.seat, OldKeys::kept);
  });
}

void reissue_key(Call& call) {
  call.in_turn([&call] {
    const Seat& seat = call.table->state().roster.seat({std::string(call.request.part("seat"))});
    issue_key(call, seat.id, OldKeys::revoked);
  });
}

Invites invites_to(const Table& table) {
  return {table.campaign.player_invite, table.campaign.spectator_invite};
}

void show_invites(Call& call) {
  call.respond(answer(200, invites_to(*call.table)));
}

void replace_invite(Call& call) {
  const std::string_view role = call.request.part("role");
  require(role == "player" || role == "spectator", Code::not_found,
          "An invite is for a player or a spectator.");
  call.in_turn([&call, role] {
    Invites invites = invites_to(*call.table);
    (role == "player" ? invites.player : invites.spectator) = new_secret();
    call.table->save(
        [row = call.table->campaign.row, invites](storage::Transaction& to) {
          to.set_invites(row, invites.player, invites.spectator);
        },
        [&call, invites] {
          call.table->campaign.player_invite = invites.player;
          call.table->campaign.spectator_invite = invites.spectator;
          show_invites(call);
        });
  });
}

}  // namespace

Routes seat_routes() {
  return {
      {"POST", "/c/:campaign/api/invitation", Access::visitor, describe_invitation},
      {"POST", "/c/:campaign/api/seats", Access::visitor, join},
      {"POST", "/c/:campaign/api/keys", Access::seat, mint_key},
      {"POST", "/c/:campaign/api/seats/:seat/key", Access::dm, reissue_key},
      {"GET", "/c/:campaign/api/invites", Access::dm, show_invites},
      {"POST", "/c/:campaign/api/invites/:role", Access::dm, replace_invite},
  };
}

}  // namespace asterism::host
