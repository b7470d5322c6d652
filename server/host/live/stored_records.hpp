// A query's window on the database. It blocks, so it belongs on a worker.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "campaign/records.hpp"
#include "storage/reader.hpp"

namespace asterism::host {

class StoredRecords final : public Records {
 public:
  /// Shows only the first `entries`, so that the log agrees with the state that comes with it.
  StoredRecords(std::shared_ptr<storage::Reader> reader, storage::CampaignRow campaign, std::int64_t entries);

  void each_entry_back(const std::optional<EntryId>& before,
                       const std::function<bool(const LogEntry&)>& visit) const override;
  void each_candidate_back(const Viewer& viewer, const ChronicleFilter& filter,
                           const std::optional<EntryId>& before,
                           const std::function<bool(const LogEntry&)>& visit) const override;

  std::vector<Listed> list(std::string_view prefix) const override;
  void list_back(std::string_view folder, const std::function<bool(const Listed&)>& visit) const override;
  Document document(const Listed& listed) const override;

 private:
  /// From the first list on, the database is held still, since many small reads follow.
  struct Listing {
    std::shared_ptr<void> held;
    std::vector<storage::DocumentRow> unindexed;
  };

  std::int64_t number_of(const std::optional<EntryId>& cursor) const;
  const std::vector<storage::DocumentRow>& unindexed() const;

  std::shared_ptr<storage::Reader> reader_;
  storage::CampaignRow campaign_;
  std::int64_t entries_;
  mutable std::optional<Listing> listing_;
};

}  // namespace asterism::host
