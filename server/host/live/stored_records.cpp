#include "host/live/stored_records.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "archive/search_terms.hpp"
#include "archive/stored.hpp"

namespace asterism::host {
namespace {

storage::Reader::Visit decoding(const std::function<bool(const LogEntry&)>& visit) {
  return [&visit](const std::string& body) { return visit(from_stored<LogEntry>(body)); };
}

}  // namespace

StoredRecords::StoredRecords(std::shared_ptr<storage::Reader> reader, storage::CampaignRow campaign,
                             std::int64_t entries)
    : reader_(std::move(reader)), campaign_(campaign), entries_(entries) {}

void StoredRecords::each_entry_back(const std::optional<EntryId>& before,
                                    const std::function<bool(const LogEntry&)>& visit) const {
  reader_->entries_before(campaign_, number_of(before), decoding(visit));
}

void StoredRecords::each_candidate_back(const Viewer& viewer, const ChronicleFilter& filter,
                                        const std::optional<EntryId>& before,
                                        const std::function<bool(const LogEntry&)>& visit) const {
  reader_->search_before(campaign_, number_of(before), archive::terms_to_look_up(viewer, filter),
                         decoding(visit));
}

std::int64_t StoredRecords::number_of(const std::optional<EntryId>& cursor) const {
  if (!cursor) return entries_ + 1;
  const auto number = reader_->number_of_entry(campaign_, cursor->value, archive::term_of(*cursor));
  return std::min(number.value_or(0), entries_ + 1);
}

std::vector<Listed> StoredRecords::list(std::string_view prefix) const {
  std::vector<Listed> found;
  for (storage::DocumentRow& place : reader_->documents(campaign_, unindexed(), std::string(prefix)))
    found.push_back({std::move(place.key), place.row});
  return found;
}

void StoredRecords::list_back(std::string_view folder,
                              const std::function<bool(const Listed&)>& visit) const {
  reader_->documents_back(campaign_, unindexed(), std::string(folder),
                          [&](const storage::DocumentRow& place) {
                            return visit({place.key, place.row});
                          });
}

Document StoredRecords::document(const Listed& listed) const {
  return from_stored<Document>(reader_->document({listed.key, listed.place}));
}

const std::vector<storage::DocumentRow>& StoredRecords::unindexed() const {
  if (!listing_) listing_ = Listing{reader_->hold_still(), reader_->unindexed_documents(campaign_)};
  return listing_->unindexed;
}

}  // namespace asterism::host
