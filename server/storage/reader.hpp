// Every read there is, on a read-only connection. Reads block, so they belong on a worker.
// What does not match its checksum is refused as `damaged`.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "storage/database/rows.hpp"

namespace asterism::storage {

class Connection;

class Reader {
 public:
  /// Is given an entry's body, and says whether to go on.
  using Visit = std::function<bool(const std::string& body)>;

  explicit Reader(const std::filesystem::path& database);
  ~Reader();

  std::vector<Campaign> campaigns();
  std::vector<CampaignRow> hidden_campaigns();
  std::optional<Campaign> campaign(const std::string& id);
  /// Those that checksums cannot vouch for: see the second migration.
  std::vector<Campaign> campaigns_to_replay();
  /// Reads all that there is.
  std::vector<Campaign> damaged_campaigns();

  std::optional<Snapshot> snapshot(CampaignRow campaign);
  std::vector<KeyRow> keys(CampaignRow campaign);
  std::string discord_link(CampaignRow campaign);

  std::int64_t length(CampaignRow campaign);
  /// A few entries numbered above `after`, oldest first. None means that the log ends there.
  std::vector<EntryRow> entries_after(CampaignRow campaign, std::int64_t after);
  /// Entries numbered below `before`, newest first. Damaged ones are passed over, so that the rest of the
  /// chronicle can be read.
  void entries_before(CampaignRow campaign, std::int64_t before, const Visit& visit);
  /// Likewise, but of those in the search index, only the ones that have a term of every list.
  void search_before(CampaignRow campaign, std::int64_t before, const std::vector<Terms>& wanted,
                     const Visit& visit);
  std::int64_t entries_indexed(CampaignRow campaign);
  std::optional<std::string> entry(CampaignRow campaign, std::int64_t number);
  /// Through the search index, since one on random ids would slow every commit.
  std::optional<std::int64_t> number_of_entry(CampaignRow campaign, const Token& id,
                                              const std::string& its_term);

  /// For as long as the result is held, all reads see one moment, and none has to take the database's locks
  /// again. Hold it for one query at most: the write-ahead log cannot start over meanwhile.
  std::shared_ptr<void> hold_still();

  /// The newest, which are in no index yet. Read them once, for all the lists of one query.
  std::vector<DocumentRow> unindexed_documents(CampaignRow campaign);
  /// The latest under each key that starts with `prefix`, in order of key.
  std::vector<DocumentRow> documents(CampaignRow campaign, const std::vector<DocumentRow>& unindexed,
                                     const std::string& prefix);
  /// Newest first, for as long as `visit` returns true. A folder is the start of a key, to its first slash.
  void documents_back(CampaignRow campaign, const std::vector<DocumentRow>& unindexed,
                      const std::string& folder, const std::function<bool(const DocumentRow&)>& visit);
  std::string document(const DocumentRow& place);

  std::vector<ArtRow> art(CampaignRow campaign);
  std::optional<std::string> image(CampaignRow campaign, const std::string& card);

 private:
  /// False if `visit` stopped it.
  bool entries_between(CampaignRow campaign, std::int64_t after, std::int64_t before, const Visit& visit);

  std::unique_ptr<Connection> connection_;
};

/// Lends readers to any thread, and keeps them for the next.
class ReaderPool {
 public:
  explicit ReaderPool(std::filesystem::path database) : database_(std::move(database)) {}
  std::shared_ptr<Reader> borrow();

 private:
  std::filesystem::path database_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Reader>> idle_;
};

}  // namespace asterism::storage
