#include "host/jobs/repair.hpp"

#include <spdlog/spdlog.h>

#include "archive/export_file.hpp"
#include "archive/stored.hpp"
#include "host/jobs/maintenance.hpp"
#include "host/jobs/new_campaign.hpp"
#include "storage/backup.hpp"
#include "storage/salvage.hpp"

namespace asterism::host {
namespace {

/// One way to put a campaign together: from the database, and perhaps from one backup.
class Rescue {
 public:
  explicit Rescue(storage::Salvage& database, const std::filesystem::path* backup = nullptr,
                  const std::string& campaign = {})
      : database_(&database),
        backup_(backup == nullptr ? nullptr : std::make_unique<storage::Salvage>(*backup, campaign)) {
    if (backup != nullptr) result_.backup = backup->filename().string();
    measure();
  }

  const Recovery& result() const { return result_; }
  bool is_whole() const { return result_.entries == database_->length() && result_.images_lost == 0; }
  bool is_better_than(const Rescue& other) const {
    return std::pair(result_.entries, other.result_.images_lost) >
           std::pair(other.result_.entries, result_.images_lost);
  }

  void read(const archive::ExportVisitor& visitor) const {
    require(result_.entries > 0, Code::damaged, "Not even this campaign's first entry can be read.");
    for (std::int64_t number = 1; number <= result_.entries; ++number)
      visitor.entry(entry(number).value().body);
    for (const std::string& name : database_->pictured_cards()) {
      const std::optional<TestCard> card = TestCard::from_word(name);
      if (const std::optional<std::string> bytes = image(name); card && bytes) visitor.art(*card, *bytes);
    }
  }

 private:
  // The backup comes first, since damage that is older than checksums looks sound in the database.
  std::optional<storage::EntryRow> entry(std::int64_t number) const {
    std::optional<storage::EntryRow> kept = backup_ && number < fork_ ? backup_->entry(number) : std::nullopt;
    return kept ? kept : database_->entry(number);
  }

  std::optional<std::string> image(const std::string& name) const {
    std::optional<std::string> bytes = database_->image(name);
    return !bytes && backup_ ? backup_->image(name) : bytes;
  }

  bool forks_at(std::int64_t number) const {
    const std::optional<storage::EntryRow> ours = database_->entry(number);
    const std::optional<storage::EntryRow> theirs = backup_->entry(number);
    return ours && theirs && ours->id != theirs->id;
  }

  void measure() {
    ReplayedLog log;
    for (std::int64_t number = 1; number <= database_->length(); ++number) {
      if (backup_ && number < fork_ && forks_at(number)) fork_ = number;
      const std::optional<storage::EntryRow> row = entry(number);
      const std::optional<Time> at = row ? take_if_sound(log, row->body) : std::nullopt;
      if (!at) break;
      result_.entries = number;
      result_.until = *at;
    }
    for (const std::string& name : database_->pictured_cards()) {
      if (!image(name)) ++result_.images_lost;
    }
  }

  storage::Salvage* database_;
  std::unique_ptr<storage::Salvage> backup_;
  /// From here on, the backup holds play that a restore or a repair has taken back.
  std::int64_t fork_ = std::numeric_limits<std::int64_t>::max();
  Recovery result_;
};

storage::Campaign find_campaign(Services& services, const std::string& id) {
  const std::optional<storage::Campaign> campaign = services.readers.borrow()->campaign(id);
  require(campaign.has_value(), Code::not_found, "There is no such campaign on this server.");
  return *campaign;
}

/// A campaign as it lies in the database, and the ways to save it.
struct DamagedCampaign {
  DamagedCampaign(Services& services, const std::string& id)
      : info(find_campaign(services, id)), database(services.folder.database(), id), alone(database) {}

  /// Nothing, unless a backup saves more than the database alone.
  std::optional<Rescue> with_best_backup(const storage::DataFolder& folder) {
    std::optional<Rescue> best;
    for (const std::filesystem::path& file : storage::list_backups(folder)) {
      const Rescue& so_far = best ? *best : alone;
      if (so_far.is_whole()) break;
      try {
        if (Rescue next(database, &file, info.id); next.is_better_than(so_far)) best = std::move(next);
      } catch (const std::runtime_error& error) {
        spdlog::warn("event=backup_unreadable cause=\"{}\"", error.what());
      }
    }
    return best;
  }

  storage::Campaign info;
  storage::Salvage database;
  Rescue alone;
};

void keep_as_it_is(const storage::DataFolder& folder) {
  try {
    storage::back_up_before(folder, "repair");
  } catch (const std::runtime_error& error) {
    refuse(Code::storage_failed, "Nothing was changed, because a backup must come first: ", error.what(),
           ".");
  }
}

}  // namespace

RepairOptions study_damage(Services& services, const std::string& campaign) {
  DamagedCampaign damaged(services, campaign);
  RepairOptions options{damaged.database.length(), damaged.alone.result()};
  if (const std::optional<Rescue> best = damaged.with_best_backup(services.folder)) {
    options.backup = best->result();
  }
  return options;
}

SalvagedExport export_salvage(Services& services, const std::string& campaign) {
  DamagedCampaign damaged(services, campaign);
  const std::optional<Rescue> best = damaged.with_best_backup(services.folder);
  return {damaged.info.name, prepare_export(services, [&](archive::ExportWriter& out) {
            (best ? *best : damaged.alone)
                .read({[&](std::string_view stored) { out.add_entry(stored); },
                       [&](const TestCard& card, const std::string& image) { out.add_art(card, image); }});
          })};
}

void repair(Services& services, const std::string& campaign, RepairSource source) {
  DamagedCampaign damaged(services, campaign);
  std::optional<Rescue> best;
  if (source == RepairSource::backup) {
    best = damaged.with_best_backup(services.folder);
    require(best || damaged.alone.is_whole(), Code::not_found, "No backup holds the damaged part.");
  }
  keep_as_it_is(services.folder);
  const Rescue& chosen = best ? *best : damaged.alone;
  CampaignBuilder builder(services);
  try {
    chosen.read({[&](std::string_view stored) { builder.add(from_stored<LogEntry>(stored)); },
                 [&](const TestCard& card, const std::string& image) { builder.add(card, image); }});
    builder.finish_replacing(damaged.info.row);
  } catch (...) {
    builder.discard();
    throw;
  }
  spdlog::warn("event=campaign_repaired campaign={} entries_lost={}", campaign,
               damaged.database.length() - chosen.result().entries);
  purge(services, damaged.info.row);
}

}  // namespace asterism::host
