// The JSON bodies of the HTTP routes, and the frames of a socket that are no part of the game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/refusal.hpp"
#include "campaign/settings.hpp"
#include "protocol/hosting.hpp"
#include "table/core/roster.hpp"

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
  bool is_host = false;                  ///< it may use the page This server
  ASTERISM_SHOWN(build, may_create, share_url, campaigns, is_host)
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

struct NamedSeat {
  SeatId seat;
  std::string name;
  ASTERISM_SHOWN(seat, name)
};

struct Invitation {
  std::string name;
  Role role{};
  std::vector<NamedSeat> seats;  ///< those of that role
  ASTERISM_SHOWN(name, role, seats)
};

struct NewClaim {
  std::string invite;
  SeatId seat;
  ASTERISM_SHOWN(invite, seat)
};

struct ClaimMade {
  std::string claim;
  std::string key;
  std::string code;
  ASTERISM_SHOWN(claim, key, code)
};

struct ClaimStatus {
  bool waiting = false;
  ASTERISM_SHOWN(waiting)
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
  TestCard card;
  std::string version;
  ASTERISM_SHOWN(card, version)
};

struct ArtList {
  std::vector<CardArt> cards;
  ASTERISM_SHOWN(cards)
};

struct NamedCampaign {
  std::string campaign;
  std::string name;
  ASTERISM_SHOWN(campaign, name)
};

struct StorageStatus {
  std::optional<std::string> cannot_save;
  std::optional<std::string> backup_failure;
  std::optional<std::string> newest_backup;
  std::vector<NamedCampaign> damaged;
  ASTERISM_SHOWN(cannot_save, backup_failure, newest_backup, damaged)
};

struct CampaignStorage {
  bool damaged = false;
  bool backup_failed = false;
  std::optional<bool> nearly_full;
  std::optional<std::vector<SeatId>> over_allowance;
  ASTERISM_SHOWN(damaged, backup_failed, nearly_full, over_allowance)
};

struct SeatSpace {
  SeatId seat;
  std::string name;  ///< its last, if it has been removed
  std::int64_t bytes = 0;
  ASTERISM_SHOWN(seat, name, bytes)
};

/// In bytes, as exported.
struct CampaignSpace {
  std::int64_t used = 0;
  std::int64_t most = 0;
  std::int64_t replaced = 0;       ///< notes and pages that nobody can read any more
  std::vector<SeatSpace> written;  ///< each seat's chat, dice and journal notes, the largest first
  ASTERISM_SHOWN(used, most, replaced, written)
};

struct SpaceRequest {
  std::vector<SeatId> erase;  ///< whose words go too
  ASTERISM_SHOWN(erase)
};

/// How much of a campaign one kind of repair would keep.
struct Recovery {
  std::int64_t entries = 0;
  std::int64_t until = 0;  ///< the last one's time
  int images_lost = 0;
  std::optional<std::string> backup;
  ASTERISM_SHOWN(entries, until, images_lost, backup)
};

struct RepairOptions {
  std::int64_t entries = 0;
  Recovery last_good_entry;
  std::optional<Recovery> backup;  ///< only if that keeps more
  ASTERISM_SHOWN(entries, last_good_entry, backup)
};

ASTERISM_ENUM(RepairSource, backup, last_good_entry)

struct RepairRequest {
  RepairSource from{};
  ASTERISM_SHOWN(from)
};

using HttpBodies =
    TypeList<HttpError, Health, ServerInfo, NewCampaign, CampaignMade, InviteGiven, Invitation, Invites,
             NewSeat, SeatMade, TunnelChoice, HostStatus, HostedData, DmLink, NewClaim, ClaimMade,
             ClaimStatus, Login, LoggedIn, Session, ArtList, StorageStatus, CampaignStorage, CampaignSpace,
             SpaceRequest, RepairOptions, RepairRequest>;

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
  std::vector<CardArt> cards;
  ASTERISM_SHOWN(cards)
};

}  // namespace asterism
