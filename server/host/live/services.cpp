#include "host/live/services.hpp"

#include "base/refusal.hpp"

namespace asterism::host {

Services::Services(Loop& main_loop, Options chosen, storage::DataFolder data)
    : loop(main_loop),
      options(std::move(chosen)),
      folder(std::move(data)),
      writer(
          folder, [this](std::function<void()> task) { loop.post(std::move(task)); },
          [this](storage::Commit commit) {
            last_commit = Clock::now();
            metrics.commit_seconds.observe(commit.took);
            health.last_commit = commit.outcome;
            metrics.can_save = commit.outcome == storage::Outcome::saved;
            if (!metrics.can_save) ++metrics.failed_commits;
          }),
      readers(folder.database()),
      quick_workers(loop, /*threads=*/3, /*niceness=*/2),
      bulk_workers(loop, /*threads=*/2, /*niceness=*/10) {}

std::optional<std::string> why_unsaved(storage::Outcome outcome) {
  switch (outcome) {
    case storage::Outcome::saved: break;
    case storage::Outcome::failed: return "The server cannot save. Its disk may be full.";
    case storage::Outcome::unknown: return "The server cannot save, because its disk failed.";
    case storage::Outcome::displaced:
      return "The server cannot save, because its data folder, or a file in it, was moved, deleted or "
             "overwritten. It must be stopped, and started again where that folder is now.";
  }
  return std::nullopt;
}

void report_damage(Services& services, const std::string& campaign) {
  if (!services.folder.is_in_place() || !services.health.damaged.insert(campaign).second) return;
  services.health.backup_is_wanted = true;
  services.writer.submit([campaign](storage::Transaction& to) { to.set_needs_replay(campaign, true); },
                         [](storage::Outcome) {});
}

void require_saved(storage::Outcome outcome) {
  if (outcome == storage::Outcome::saved) return;
  require(outcome != storage::Outcome::unknown, Code::internal,
          "The server's disk failed, and that may or may not have been saved. Look before you try again.");
  refuse(Code::storage_failed, *why_unsaved(outcome), " Nothing was changed: tell its host.");
}

std::size_t room_of_campaign(const Options& options) {
  return options.campaign_mib * limits::mib;
}

void require_within_quota(std::size_t exported_bytes, const Options& options) {
  require(exported_bytes <= room_of_campaign(options), Code::limit_reached, "A campaign may hold at most ",
          options.campaign_mib, " MiB. Its DM can free space, or remove some card art.");
}

Refusal too_fast(const Options& options) {
  return {Code::rate_limited,
          text("A seat may send ", options.rate_limit, " commands a second. Wait a moment.")};
}

}  // namespace asterism::host
