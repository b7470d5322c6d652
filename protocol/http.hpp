// The JSON bodies of the HTTP routes, and the frames of a socket that are no part of the game.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.hpp"
#include "campaign/state/roster.hpp"

namespace asterism {

struct HttpError {
  Code code{};
  std::string message;
  ASTERISM_SHOWN(code, message)
};

struct Health {
  bool ok = true;
  ASTERISM_SHOWN(ok)
};

struct ServerInfo {
  std::string build;
  bool may_create = false;
  std::optional<std::string> share_url;  ///< the root for links, where the page's own is no use to others
  std::vector<std::string> campaigns;    ///< this browser's
  ASTERISM_SHOWN(build, may_create, share_url, campaigns)
};

struct NewCampaign {
  std::string name;
  std::optional<Patch<Settings>> settings;
  std::optional<std::string> dm_name;
  ASTERISM_SHOWN(name, settings, dm_name)
};

struct CampaignMade {
  std::string campaign;
  SeatId seat;
  std::string key;
  std::string invite;
  ASTERISM_SHOWN(campaign, seat, key, invite)
};

struct InviteGiven {
  std::string invite;
  ASTERISM_SHOWN(invite)
};

struct Invitation {
  std::string name;
  Role role{};
  ASTERISM_SHOWN(name, role)
};

struct Invites {
  std::string player;
  std::string spectator;
  ASTERISM_SHOWN(player, spectator)
};

struct NewSeat {
  std::string invite;
  std::string name;
  ASTERISM_SHOWN(invite, name)
};

struct SeatMade {
  SeatId seat;
  std::string key;
  ASTERISM_SHOWN(seat, key)
};

struct Login {
  std::string key;
  ASTERISM_SHOWN(key)
};

struct LoggedIn {
  SeatId seat;
  ASTERISM_SHOWN(seat)
};

struct HeldSeat {
  SeatId seat;
  std::string name;
  Role role{};
  ASTERISM_SHOWN(seat, name, role)
};

struct Session {
  std::string name;
  std::vector<HeldSeat> seats;
  ASTERISM_SHOWN(name, seats)
};

struct CardArt {
  Card card;
  std::string version;
  ASTERISM_SHOWN(card, version)
};

struct ArtList {
  std::vector<CardArt> cards;
  ASTERISM_SHOWN(cards)
};

using HttpBodies = TypeList<HttpError, Health, ServerInfo, NewCampaign, CampaignMade, InviteGiven, Invitation,
                            Invites, NewSeat, SeatMade, Login, LoggedIn, Session, ArtList>;

struct Pong {
  static constexpr std::string_view type = "pong";
  std::string build;
  ASTERISM_SHOWN(build)
};

struct Presence {
  static constexpr std::string_view type = "presence";
  std::vector<SeatId> online;
  ASTERISM_SHOWN(online)
};

struct ArtChanged {
  static constexpr std::string_view type = "art";
  ASTERISM_SHOWN()
};

}  // namespace asterism
