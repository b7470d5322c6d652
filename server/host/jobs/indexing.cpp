#include "host/jobs/indexing.hpp"

#include "archive/search_terms.hpp"
#include "archive/stored.hpp"

namespace asterism::host {
namespace {

constexpr std::int64_t entries_worth_an_index = 500;
constexpr std::int64_t entries_behind = 32;
constexpr std::int64_t entries_far_behind = 2'000;
// Other tables' commands wait for a commit of this size.
constexpr std::size_t bytes_of_terms_at_once = 128 * limits::kib;

std::optional<LogEntry> step_before(storage::Reader& reader, storage::CampaignRow campaign,
                                    std::int64_t number, const EntryId& id) {
  std::optional<LogEntry> step;
  reader.entries_before(campaign, number, [&](const std::string& body) {
    if (auto entry = from_stored<LogEntry>(body); entry.id == id) step = std::move(entry);
    return !step;
  });
  return step;
}

storage::IndexedEntry indexed(storage::Reader& reader, storage::CampaignRow campaign,
                              const storage::EntryRow& row) {
  const auto entry = from_stored<LogEntry>(row.body);
  const EntryId* undone = archive::step_undone_by(entry);
  const std::optional<LogEntry> step =
      undone == nullptr ? std::nullopt : step_before(reader, campaign, row.number, *undone);
  return {row.number, row.row, archive::terms_of(entry, step ? &*step : nullptr)};
}

/// Adds a few entries, and says how many the index then covers, unless there were none to add. Blocks.
std::optional<std::int64_t> index_some(Services& services, storage::CampaignRow campaign) {
  const std::shared_ptr<storage::Reader> reader = services.readers.borrow();
  std::int64_t covered = reader->entries_indexed(campaign);
  std::vector<storage::IndexedEntry> entries;
  for (std::size_t bytes = 0; bytes < bytes_of_terms_at_once;) {
    const std::vector<storage::EntryRow> rows = reader->entries_after(campaign, covered);
    if (rows.empty()) break;
    for (const storage::EntryRow& row : rows) {
      bytes += entries.emplace_back(indexed(*reader, campaign, row)).terms.size();
      covered = row.number;
    }
  }
  if (entries.empty()) return std::nullopt;
  require_saved(services.writer.commit_and_wait([&](storage::Transaction& to) {
    to.index_entries(campaign, entries);
    to.index_documents(campaign);
  }));
  return covered;
}

void index_if(Services& services, const std::shared_ptr<LiveCampaign>& campaign, std::int64_t behind) {
  LiveCampaign::Indexing& indexing = campaign->indexing;
  const std::int64_t entries = campaign->log().entries;
  if (indexing.is_running || campaign->is_closed() || entries < entries_worth_an_index ||
      entries - indexing.reached < behind)
    return;
  indexing.is_running = true;
  const auto go_on = [&services, campaign, entries](std::future<std::optional<std::int64_t>> covered) {
    std::int64_t reached = entries;  // so that after a fault, only more play brings another try
    try {
      reached = covered.get().value_or(entries);
    } catch (...) {
      current_refusal();
    }
    campaign->indexing = {.reached = reached};
    index_if_behind(services, campaign);
  };
  services.bulk_workers.run([&services, row = campaign->info.row] { return index_some(services, row); },
                            go_on);
}

}  // namespace

void index_if_behind(Services& services, const std::shared_ptr<LiveCampaign>& campaign) {
  index_if(services, campaign, entries_behind);
}

void index_if_far_behind(Services& services, const std::shared_ptr<LiveCampaign>& campaign) {
  index_if(services, campaign, entries_far_behind);
}

}  // namespace asterism::host
