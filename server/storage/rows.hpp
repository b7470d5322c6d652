// What storage keeps. It looks inside none of the bodies: archive/ writes and reads them.
#pragma once

#include <cstdint>
#include <string>

#include "base/id.hpp"

namespace asterism::storage {

enum class CampaignRow : std::int64_t {};

struct Campaign {
  CampaignRow row{};
  std::string id;
  std::string name;
  std::string player_invite;
  std::string spectator_invite;
  std::string created;  ///< a date
};

/// Entries are numbered from 1 within their campaign. A number never leaves the server.
struct EntryRow {
  std::int64_t number = 0;
  Token id;
  std::string body;
};

struct Snapshot {
  std::int64_t entries = 0;
  std::int64_t log_bytes = 0;
  std::string receipts;
  std::string state;
};

struct KeyRow {
  std::string hash;
  Token seat;
};

struct ArtRow {
  std::string card;
  std::string version;
  std::int64_t bytes = 0;
};

}  // namespace asterism::storage
