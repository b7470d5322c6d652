#include "host/jobs/campaign_builder.hpp"

#include "archive/export_file.hpp"
#include "host/common/secrets.hpp"
#include "host/http/images.hpp"
#include "host/jobs/maintenance.hpp"

namespace asterism::host {

CampaignBuilder::CampaignBuilder(Services& services) : services_(services) {
  loaded_.info = {.id = text(services.options.shard, "-", system_chance().token()),
                  .player_invite = new_secret(),
                  .spectator_invite = new_secret()};
}

void CampaignBuilder::add(const LogEntry& entry) {
  ReplayedLog& log = loaded_.log;
  StoredEntry stored(entry, log.entries + 1);
  const std::size_t size = stored.row.body.size();
  require(size <= limits::entry, Code::damaged, "An entry is too long.");
  log.take_checked(entry, size);
  queue(archive::exported_entry_size(size),
        [stored = std::move(stored)](storage::Transaction& to, storage::CampaignRow row) {
          stored.write(to, row);
        });
  // Their keys fall all over the index, so doing a few at a time would write most of it again and again.
  constexpr std::size_t documents_indexed_together = 1'000;
  unindexed_documents_ += entry.papers.size();
  if (unindexed_documents_ >= documents_indexed_together) index_documents();
}

void CampaignBuilder::add(const TestCard& card, const std::string& image) {
  const storage::ArtRow art = describe_image(card.word(), image);
  const auto same_card = [&](const storage::ArtRow& other) { return other.card == art.card; };
  require(find_where(loaded_.art, same_card) == nullptr, Code::damaged, "A card has two images.");
  require(loaded_.art.size() < limits::images, Code::damaged, "There are too many images.");
  loaded_.art.push_back(art);
  queue(archive::exported_art_size(image.size()),
        [art, image](storage::Transaction& to, storage::CampaignRow row) { to.put_art(row, art, image); });
}

CreatedCampaign CampaignBuilder::finish() {
  require(loaded_.log.entries > 0, Code::damaged, "That file holds no campaign.");
  const CampaignMade made{loaded_.info.id, loaded_.log.state.roster.dm().id, new_secret(),
                          loaded_.info.player_invite};
  loaded_.keys = {{hash_of(made.key), made.seat.value}};
  finish_with([this](storage::Transaction& to, storage::CampaignRow row) {
    to.add_key(row, loaded_.keys.front());
    to.reveal(row);
  });
  services_.folder.mark_as_used();
  return {made, std::move(loaded_)};
}

void CampaignBuilder::finish_replacing(storage::CampaignRow old) {
  finish_with([this, old](storage::Transaction& to, storage::CampaignRow row) {
    // Even a commit that reports a fault may have been saved, and then this is the only copy.
    replacing_ = true;
    to.replace_campaign(old, row);
  });
}

void CampaignBuilder::finish_with(Write last) {
  ReplayedLog& log = loaded_.log;
  check_state(log.state);
  loaded_.info.name = log.state.roster.name;
  std::optional<storage::Snapshot> snapshot;
  if (log.entries > 1) snapshot = log.snapshot();
  log.entries_in_snapshot = log.entries;
  writes_.emplace_back([&](storage::Transaction& to, storage::CampaignRow row) {
    if (snapshot) to.put_snapshot(row, *snapshot);
    to.rename(row, loaded_.info.name);
  });
  index_documents();
  writes_.push_back(std::move(last));
  flush();
  await_commit();
}

void CampaignBuilder::discard() {
  if (!on_disk_ || replacing_) return;
  const storage::CampaignRow row = loaded_.info.row;
  const storage::Outcome hidden =
      services_.writer.commit_and_wait([row](storage::Transaction& to) { to.hide(row); });
  if (hidden == storage::Outcome::saved) purge(services_, row);
}

void CampaignBuilder::queue(std::size_t bytes, Write write) {
  constexpr std::size_t bytes_in_transaction = 256 * limits::kib;
  if (queued_bytes_ >= bytes_in_transaction) flush();
  queued_bytes_ += bytes;
  total_bytes_ += bytes;
  require_within_quota(total_bytes_, services_.options);
  writes_.push_back(std::move(write));
}

void CampaignBuilder::index_documents() {
  writes_.emplace_back(&storage::Transaction::index_documents);
  unindexed_documents_ = 0;
}

void CampaignBuilder::flush() {
  await_commit();
  queued_bytes_ = 0;
  auto write_all = [writes = std::exchange(writes_, {})](storage::Transaction& to, storage::CampaignRow row) {
    for (const Write& write : writes) write(to, row);
  };
  storage::Campaign& campaign = loaded_.info;
  if (on_disk_) {
    committing_ = services_.writer.commit_soon([write_all = std::move(write_all), row = campaign.row](
                                                   storage::Transaction& to) { write_all(to, row); });
    return;
  }
  require_saved(services_.writer.commit_and_wait(
      [&](storage::Transaction& to) { write_all(to, campaign.row = to.add_campaign(campaign)); }));
  on_disk_ = true;
}

void CampaignBuilder::await_commit() {
  if (committing_.valid()) require_saved(committing_.get());
}

}  // namespace asterism::host
