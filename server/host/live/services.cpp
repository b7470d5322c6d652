#include "host/live/services.hpp"

#include "base/refusal.hpp"

namespace asterism::host {

Services::Services(Loop& main_loop, Options chosen, storage::DataFolder data)
    : loop(main_loop),
      options(std::move(chosen)),
      folder(std::move(data)),
      writer(
          folder.database(), [this](std::function<void()> task) { loop.post(std::move(task)); },
          [this](storage::Commit commit) {
            last_commit = Clock::now();
            metrics.commit_seconds.observe(commit.took);
            metrics.can_save = commit.outcome == storage::Outcome::saved;
            if (!metrics.can_save) ++metrics.failed_commits;
          }),
      readers(folder.database()),
      quick_workers(loop, /*threads=*/3, /*niceness=*/2),
      bulk_workers(loop, /*threads=*/2, /*niceness=*/10) {}

void require_saved(storage::Outcome outcome) {
  require(outcome != storage::Outcome::failed, Code::storage_failed,
          "The server could not save that, so nothing was changed. Its disk may be full: tell its host.");
  require(outcome != storage::Outcome::unknown, Code::internal,
          "The server's disk failed, and that may or may not have been saved. Look before you try again.");
}

void require_within_quota(std::size_t exported_bytes, const Options& options) {
  require(exported_bytes <= options.campaign_mib * limits::mib, Code::limit_reached,
          "A campaign may hold at most ", options.campaign_mib,
          " MiB. Remove some card art, or export this one and begin another.");
}

}  // namespace asterism::host
