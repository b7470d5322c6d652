#include "host/jobs/new_campaign.hpp"

#include "archive/export_file.hpp"
#include "archive/stored.hpp"
#include "host/common/secrets.hpp"
#include "host/http/images.hpp"
#include "host/jobs/maintenance.hpp"

namespace asterism::host {
namespace {

/// A campaign being written. It goes to disk in small transactions, so that other tables' commits pass
/// between.
class CampaignBuilder {
 public:
  explicit CampaignBuilder(Services& services) : services_(services) {
    loaded_.info = {.id = text(services.options.shard, "-", system_chance().token()),
                    .player_invite = new_secret(),
                    .spectator_invite = new_secret()};
  }

  void add(const Entry& entry) {
    ReplayedLog& log = loaded_.log;
    StoredEntry stored(entry, log.entries + 1);
    const std::size_t size = stored.row.body.size();
    require(size <= limits::entry, Code::damaged, "An entry is too long.");
    log.take(entry, size);
    check_state(log.state);
    queue(archive::exported_entry_size(size),
          [stored = std::move(stored)](storage::Transaction& to, storage::CampaignRow row) {
            stored.write(to, row);
          });
  }

  void add(Card card, const std::string& image) {
    const storage::ArtRow art = describe_image(name_of(card), image);
    const auto same_card = [&](const storage::ArtRow& other) { return other.card == art.card; };
    require(find_where(loaded_.art, same_card) == nullptr, Code::damaged, "A card has two images.");
    loaded_.art.push_back(art);
    queue(archive::exported_art_size(image.size()),
          [art, image](storage::Transaction& to, storage::CampaignRow row) { to.put_art(row, art, image); });
  }

  CreatedCampaign finish() {
    ReplayedLog& log = loaded_.log;
    require(log.entries > 0, Code::damaged, "That file holds no campaign.");
    storage::Campaign& campaign = loaded_.info;
    campaign.name = log.state.roster.name;
    const CampaignMade made{campaign.id, log.state.roster.dm().id, new_secret(), campaign.player_invite};
    loaded_.keys = {{hash_of(made.key), made.seat.value}};
    std::optional<storage::Snapshot> snapshot;
    if (log.entries > 1) snapshot = log.snapshot();
    log.entries_in_snapshot = log.entries;
    writes_.emplace_back([&](storage::Transaction& to, storage::CampaignRow row) {
      if (snapshot) to.put_snapshot(row, *snapshot);
      to.add_key(row, loaded_.keys.front());
      to.rename(row, campaign.name);
      to.reveal(row);
    });
    flush();
    return {made, std::move(loaded_)};
  }

  void discard() {
    if (!on_disk_) return;
    const storage::CampaignRow row = loaded_.info.row;
    const storage::Outcome hidden =
        services_.writer.commit_and_wait([row](storage::Transaction& to) { to.hide(row); });
    if (hidden == storage::Outcome::saved) purge(services_, row);
  }

 private:
  using Write = std::function<void(storage::Transaction&, storage::CampaignRow)>;
  static constexpr std::size_t bytes_in_transaction = 128 * limits::kib;

  void queue(std::size_t bytes, Write write) {
    if (queued_bytes_ >= bytes_in_transaction) flush();
    queued_bytes_ += bytes;
    total_bytes_ += bytes;
    require_within_quota(total_bytes_, services_.options);
    writes_.push_back(std::move(write));
  }

  void flush() {
    storage::Campaign& campaign = loaded_.info;
    require_saved(services_.writer.commit_and_wait([&](storage::Transaction& to) {
      if (!on_disk_) campaign.row = to.add_campaign(campaign);
      for (const Write& write : writes_) write(to, campaign.row);
      to.index_papers(campaign.row);
    }));
    on_disk_ = true;
    writes_.clear();
    queued_bytes_ = 0;
  }

  Services& services_;
  LoadedCampaign loaded_;
  std::vector<Write> writes_;
  std::size_t queued_bytes_ = 0;
  std::size_t total_bytes_ = 0;
  bool on_disk_ = false;
};

void write_export(std::FILE& file, storage::Reader& reader, storage::CampaignRow campaign,
                  std::int64_t entries) {
  archive::ExportWriter out(file);
  for (std::int64_t written = 0; written < entries;) {
    const std::vector<storage::EntryRow> rows = reader.entries_after(campaign, written);
    require(!rows.empty(), Code::not_found, "The campaign was deleted meanwhile.");
    for (const storage::EntryRow& row : rows) {
      require(row.number == ++written, Code::internal, "This campaign's log has a gap.");
      if (written <= entries) out.add_entry(row.body);
    }
  }
  for (const Card card : all_cards()) {
    if (const auto image = reader.image(campaign, std::string(name_of(card)))) out.add_art(card, *image);
  }
  out.finish();
}

}  // namespace

CreatedCampaign create_campaign(Services& services, const NewCampaign& asked) {
  CampaignBuilder builder(services);
  builder.add(found_campaign(asked.name, asked.dm_name.value_or("DM"),
                             asked.settings.value_or(Patch<Settings>{}), this_moment()));
  return builder.finish();
}

CreatedCampaign import_campaign(Services& services, std::FILE& file) {
  CampaignBuilder builder(services);
  try {
    archive::read_export(file, archive::exported_entry_size(limits::entry),
                         {[&](std::string_view stored) { builder.add(from_stored<Entry>(stored)); },
                          [&](Card card, const std::string& image) { builder.add(card, image); }});
    return builder.finish();
  } catch (...) {
    builder.discard();
    throw;
  }
}

SharedFile export_campaign(Services& services, storage::CampaignRow campaign, std::int64_t entries) {
  const auto written_in = [&](const storage::DataFolder& folder) {
    SharedFile file = folder.scratch_file();
    require(file != nullptr, Code::storage_failed, "The server's disk has no room to prepare the export.");
    write_export(*file, *services.readers.borrow(), campaign, entries);
    return file;
  };
  try {
    return written_in(services.folder);
  } catch (const Refusal& refusal) {
    if (refusal.code != Code::storage_failed) throw;
    // A full disk is just when a DM wants an export, and the temporary folder may be on another.
    return written_in(storage::DataFolder(std::filesystem::temp_directory_path()));
  }
}

}  // namespace asterism::host
