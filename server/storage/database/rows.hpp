// What storage keeps. archive/ writes and reads the bodies; storage looks only at an entry's time.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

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
  std::int64_t row = 0;  ///< in the whole database, once it has been read from there
};

/// Each term is a word of lower-case letters, digits, hyphens and underscores.
using Terms = std::vector<std::string>;

/// What the search index is to hold of an entry.
struct IndexedEntry {
  std::int64_t number = 0;
  std::int64_t row = 0;
  std::string terms;  ///< with spaces between them
};

/// Where a document is. A later one has a higher row.
struct DocumentRow {
  std::string key;
  std::int64_t row = 0;

  auto operator<=>(const DocumentRow&) const = default;
};

/// How far a campaign's log goes.
struct LogSummary {
  CampaignRow row{};
  std::string campaign;
  std::string name;
  std::int64_t entries = 0;
  std::string last_entry;  ///< its id
  std::string until;       ///< its time, for people to read
};

struct Snapshot {
  std::int64_t entries = 0;
  std::int64_t log_bytes = 0;
  std::string receipts;
  std::string state;
  std::string allowances{};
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
