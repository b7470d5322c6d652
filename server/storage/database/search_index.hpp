// Private to storage/. Which of a campaign's entries have which terms; archive/ says what the terms are.
//
// Each campaign has an FTS5 table of its own. SQLite 3.40 cannot erase a row's terms from a shared one short
// of rewriting all of it, whereas a dropped table leaves nothing behind.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "storage/database/connection.hpp"

namespace asterism::storage::search_index {

/// How many entries it covers, from the first.
std::int64_t length(Connection& connection, CampaignRow campaign);
/// Does nothing unless they come next, and the campaign is still there.
void extend(Connection& connection, CampaignRow campaign, const std::vector<IndexedEntry>& entries);
void drop(Connection& connection, CampaignRow campaign);

struct Match {
  std::int64_t number = 0;
  std::optional<std::string> body;  ///< unless the entry is damaged
};

/// Each entry up to `last_row` that has a term of every list, newest first, for as long as `visit` returns
/// true. The index must not be empty. False if it cannot be read.
[[nodiscard]] bool search(Connection& connection, CampaignRow campaign, const std::vector<Terms>& wanted,
                          std::int64_t last_row, const std::function<bool(const Match&)>& visit);

}  // namespace asterism::storage::search_index
