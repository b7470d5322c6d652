// A campaign being written. It goes to disk in small transactions, so that other tables' commits pass
// between, and stays hidden until it is whole. All of it blocks: use a worker.
#pragma once

#include <cstddef>
#include <functional>
#include <future>
#include <string>
#include <vector>

#include "host/live/live_campaign.hpp"
#include "protocol/http.hpp"

namespace asterism::host {

struct CreatedCampaign {
  CampaignMade made;
  LoadedCampaign loaded;
};

class CampaignBuilder {
 public:
  explicit CampaignBuilder(Services& services);

  /// Each refuses what the rules or the limits do not allow.
  void add(const LogEntry& entry);
  void add(const TestCard& card, const std::string& image);

  /// As a new campaign, with a key for its DM.
  CreatedCampaign finish();
  /// In place of another, whose id, keys and invites it takes. That one is left hidden.
  void finish_replacing(storage::CampaignRow old);
  void discard();

 private:
  using Write = std::function<void(storage::Transaction&, storage::CampaignRow)>;

  void queue(std::size_t bytes, Write write);
  void index_documents();
  /// Once the campaign has a row, one transaction may be on its way to the disk while the next is gathered.
  void flush();
  void await_commit();
  void finish_with(Write last);

  Services& services_;
  LoadedCampaign loaded_;
  std::vector<Write> writes_;
  std::future<storage::Outcome> committing_;
  std::size_t unindexed_documents_ = 0;
  std::size_t queued_bytes_ = 0;
  std::size_t total_bytes_ = 0;
  bool on_disk_ = false;
  bool replacing_ = false;
};

}  // namespace asterism::host
