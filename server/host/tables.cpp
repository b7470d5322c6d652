#include "host/tables.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "host/cookies.hpp"

namespace asterism::host {
namespace {

Refusal no_such_campaign() {
  return {Code::not_found, "There is no such campaign on this server."};
}

Refusal stopping() {
  return {Code::storage_failed, "The server is restarting, so nothing was changed. Try again in a moment."};
}

Setting read_setting(storage::ReaderPool& readers, const std::string& id) {
  try {
    const std::shared_ptr<storage::Reader> reader = readers.borrow();
    if (const std::optional<storage::Campaign> campaign = reader->campaign(id)) {
      return {*campaign, read_ledger(*reader, campaign->row), reader->keys(campaign->row),
              reader->art(campaign->row)};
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

void Tables::open(const std::string& id, Seeker seeker) {
  if (stopping_) return seeker.refused(stopping());
  if (!is_plain_id(id)) return seeker.refused(no_such_campaign());
  if (const auto* table = find_in(live_, id); table != nullptr && !(*table)->is_closed()) {
    (*table)->last_used = Clock::now();
    return seeker.found(*table);
  }
  std::vector<Seeker>& seekers = loading_[id];
  seekers.push_back(std::move(seeker));
  if (seekers.size() > 1) return;
  services_.quick_workers.run([&readers = services_.readers, id] { return read_setting(readers, id); },
                              [this, id](std::future<Setting> result) { loaded(id, std::move(result)); });
}

void Tables::loaded(const std::string& id, std::future<Setting> result) {
  const std::vector<Seeker> seekers = std::move(loading_.extract(id).mapped());
  try {
    adopt(result.get());
  } catch (...) {
    const Refusal why = current_refusal();
    for (const Seeker& seeker : seekers) seeker.refused(why);
    return;
  }
  for (const Seeker& seeker : seekers) open(id, seeker);
}

void Tables::adopt(Setting setting) {
  if (stopping_) return;
  std::shared_ptr<Table>& table = live_[setting.campaign.id];
  table = std::make_shared<Table>(services_, std::move(setting));
  services_.metrics.live_campaigns = live_.size();
  spdlog::debug("event=campaign_loaded campaign={}", table->campaign.id);
}

void Tables::evict_idle() {
  const Clock::time_point idle_since = Clock::now() - std::chrono::seconds(services_.options.idle_seconds);
  std::erase_if(live_, [&](const auto& live) {
    const std::shared_ptr<Table>& table = live.second;
    // Every socket, request and errand holds its table.
    if (table.use_count() > 1 || (!table->is_closed() && table->last_used > idle_since)) return false;
    table->snapshot();
    return true;
  });
  services_.metrics.live_campaigns = live_.size();
}

void Tables::stop() {
  stopping_ = true;
  for (const auto& [id, table] : live_) {
    table->snapshot();
    table->close_when_settled(closing::restarting, stopping());
  }
}

bool Tables::any_busy() const {
  return std::any_of(live_.begin(), live_.end(), [](const auto& live) { return live.second->waiting() > 0; });
}

}  // namespace asterism::host
