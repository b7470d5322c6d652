#include "host/live/campaign_cache.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "host/auth/cookies.hpp"

namespace asterism::host {
namespace {

Refusal no_such_campaign() {
  return {Code::not_found, "There is no such campaign on this server."};
}

Refusal stopping() {
  return {Code::storage_failed, "The server is restarting, so nothing was changed. Try again in a moment."};
}

Refusal under_repair() {
  return {Code::storage_failed, "This campaign is being repaired or tidied. Try again in a moment."};
}

LoadedCampaign load(storage::ReaderPool& readers, const std::string& id) {
  try {
    const std::shared_ptr<storage::Reader> reader = readers.borrow();
    if (const std::optional<storage::Campaign> campaign = reader->campaign(id)) {
      return {*campaign, replay_log(*reader, campaign->row), reader->keys(campaign->row),
              reader->art(campaign->row), reader->discord_link(campaign->row)};
    }
  } catch (const std::exception& error) {
    // The rules' complaints may quote a card or a spell, so only SQLite's are logged.
    const bool from_rules = dynamic_cast<const Refusal*>(&error) != nullptr;
    spdlog::error("event=campaign_unreadable campaign={} cause=\"{}\"", id,
                  from_rules ? "its log is damaged" : error.what());
    refuse(Code::internal, "This campaign cannot be read. The server's host can restore it from a backup.");
  }
  throw no_such_campaign();
}

}  // namespace

void CampaignCache::open(const std::string& id, Waiter waiter) {
  if (stopping_) return waiter.refused(stopping());
  if (suspended_.contains(id)) return waiter.refused(under_repair());
  if (!is_plain_id(id)) return waiter.refused(no_such_campaign());
  if (const auto* campaign = find_in(live_, id); campaign != nullptr && !(*campaign)->is_closed()) {
    (*campaign)->last_used = Clock::now();
    return waiter.found(*campaign);
  }
  std::vector<Waiter>& waiters = loading_[id];
  waiters.push_back(std::move(waiter));
  if (waiters.size() > 1) return;
  services_.quick_workers.run(
      [&readers = services_.readers, id] { return load(readers, id); },
      [this, id](std::future<LoadedCampaign> result) { finish_loading(id, std::move(result)); });
}

void CampaignCache::finish_loading(const std::string& id, std::future<LoadedCampaign> result) {
  const std::vector<Waiter> waiters = std::move(loading_.extract(id).mapped());
  try {
    adopt(result.get());
  } catch (...) {
    const Refusal why = current_refusal();
    if (why.code == Code::internal) report_damage(services_, id);
    for (const Waiter& waiter : waiters) waiter.refused(why);
    return;
  }
  for (const Waiter& waiter : waiters) open(id, waiter);
}

void CampaignCache::adopt(LoadedCampaign loaded) {
  if (stopping_) return;
  std::shared_ptr<LiveCampaign>& campaign = live_[loaded.info.id];
  campaign = std::make_shared<LiveCampaign>(services_, std::move(loaded));
  campaign->sweep_claims();
  services_.metrics.live_campaigns = live_.size();
  spdlog::debug("event=campaign_loaded campaign={}", campaign->info.id);
}

void CampaignCache::evict_idle() {
  const Clock::time_point idle_since = Clock::now() - std::chrono::seconds(services_.options.idle_seconds);
  std::erase_if(live_, [&](const auto& live) {
    const std::shared_ptr<LiveCampaign>& campaign = live.second;
    // Every socket, request and task holds its campaign.
    if (campaign.use_count() > 1 || (!campaign->is_closed() && campaign->last_used > idle_since))
      return false;
    campaign->snapshot();
    return true;
  });
  services_.metrics.live_campaigns = live_.size();
}

void CampaignCache::suspend(const std::string& id, std::function<void()> then) {
  if (!suspended_.insert(id).second) throw under_repair();
  close_then(id, std::move(then));
}

void CampaignCache::close_then(const std::string& id, std::function<void()> then) {
  const auto* campaign = find_in(live_, id);
  const bool open = campaign != nullptr && !(*campaign)->is_closed();
  if (!open && !loading_.contains(id)) return then();
  if (open) (*campaign)->close_when_settled(closing::restarting, under_repair());
  services_.loop.after(std::chrono::milliseconds(10),
                       [this, id, then = std::move(then)] { close_then(id, then); });
}

void CampaignCache::for_each(const std::function<void(const std::shared_ptr<LiveCampaign>&)>& visit) const {
  for (const auto& [id, campaign] : live_) visit(campaign);
}

void CampaignCache::disconnect_all_from(Entrance entrance) {
  for (const auto& [id, campaign] : live_) campaign->disconnect_all_from(entrance);
}

void CampaignCache::note_deletion(const std::string& id) {
  constexpr std::size_t remembered = 1'000;
  if (deleted_.size() == remembered) deleted_.pop_front();
  deleted_.push_back(id);
}

void CampaignCache::stop() {
  stopping_ = true;
  for (const auto& [id, campaign] : live_) {
    campaign->snapshot();
    campaign->close_when_settled(closing::restarting, stopping());
  }
}

bool CampaignCache::any_busy() const {
  return std::any_of(live_.begin(), live_.end(), [](const auto& live) { return live.second->waiting() > 0; });
}

}  // namespace asterism::host
