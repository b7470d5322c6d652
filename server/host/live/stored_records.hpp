// A query's window on the database. It blocks, so it belongs on a worker.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "archive/search_terms.hpp"
#include "archive/stored.hpp"
#include "campaign/records.hpp"
#include "storage/reader.hpp"

namespace asterism::host {

class StoredRecords final : public Records {
 public:
  /// Shows only the first `entries`, so that the log agrees with the state that comes with it.
  StoredRecords(std::shared_ptr<storage::Reader> reader, storage::CampaignRow campaign, std::int64_t entries)
      : reader_(std::move(reader)), campaign_(campaign), entries_(entries) {}

  void each_entry_back(const std::optional<EntryId>& before,
                       const std::function<bool(const LogEntry&)>& visit) const override {
    reader_->entries_before(campaign_, number_of(before), reading(visit));
  }

  void each_candidate_back(const Viewer& viewer, const ChronicleFilter& filter,
                           const std::optional<EntryId>& before,
                           const std::function<bool(const LogEntry&)>& visit) const override {
    const std::vector<storage::Terms> wanted = archive::terms_to_look_up(viewer, filter);
    if (wanted.empty()) return each_entry_back(before, visit);
    reader_->search_before(campaign_, number_of(before), wanted, reading(visit));
  }

  std::vector<Document> documents(std::string_view prefix) const override {
    std::vector<Document> found;
    for (const std::string& body : reader_->documents(campaign_, std::string(prefix))) {
      found.push_back(from_stored<Document>(body));
    }
    return found;
  }

 private:
  std::int64_t number_of(const std::optional<EntryId>& cursor) const {
    if (!cursor) return entries_ + 1;
    const auto number = reader_->number_of_entry(campaign_, cursor->value, archive::term_of(*cursor));
    return std::min(number.value_or(0), entries_ + 1);
  }

  static storage::Reader::Visit reading(const std::function<bool(const LogEntry&)>& visit) {
    return [&visit](const std::string& body) { return visit(from_stored<LogEntry>(body)); };
  }

  std::shared_ptr<storage::Reader> reader_;
  storage::CampaignRow campaign_;
  std::int64_t entries_;
};

}  // namespace asterism::host
