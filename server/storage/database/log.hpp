// Private to storage/. A campaign's entries and documents, as the chains of rows that the first migration
// describes. On disk, a document is called a paper.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "storage/database/connection.hpp"

namespace asterism::storage::log {

/// The log is read in stretches, each of which ends at an indexed entry or at the last.
inline constexpr std::int64_t entries_in_stretch = 64;

constexpr std::int64_t start_of_stretch(std::int64_t number) {
  return (number - 1) / entries_in_stretch * entries_in_stretch + 1;
}

void begin(Connection& connection, CampaignRow campaign);
/// Throws unless it is the next entry.
void append(Connection& connection, CampaignRow campaign, const EntryRow& entry);
void put_document(Connection& connection, CampaignRow campaign, const std::string& key,
                  const std::string& body);
void index_documents(Connection& connection, CampaignRow campaign);
/// Deletes a small part, and says whether any may be left.
bool drop_some(Connection& connection, CampaignRow campaign);

std::int64_t length(Connection& connection, CampaignRow campaign);
/// The number, id, body, soundness and row of each entry from `first` to its stretch's end, oldest first.
Rows stretch_from(Connection& connection, CampaignRow campaign, std::int64_t first);
/// Works on a database of any version.
std::optional<std::string> id_of_entry(Connection& connection, CampaignRow campaign, std::int64_t number);

// These three give each document's key and row.

/// Newest first.
Rows unindexed_documents(Connection& connection, CampaignRow campaign);
/// From the key `first` up to `beyond`, in order of key and then of row.
Rows indexed_documents(Connection& connection, CampaignRow campaign, const std::string& first,
                       const std::string& beyond);
/// Whose keys start with `folder`, which ends at their first slash. Newest first.
Rows indexed_documents_in(Connection& connection, CampaignRow campaign, const std::string& folder);
/// Its body and soundness.
Rows document(Connection& connection, const DocumentRow& place);

/// Reads every entry and document, and says whether all are there and match their checksums.
bool is_sound(Connection& connection, CampaignRow campaign);

}  // namespace asterism::storage::log
