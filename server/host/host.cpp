#include "host/host.hpp"

#include <spdlog/spdlog.h>

#include "host/jobs/backups.hpp"
#include "host/jobs/indexing.hpp"
#include "host/jobs/maintenance.hpp"
#include "host/live/campaign_cache.hpp"
#include "host/routes/router.hpp"
#include "host/routes/routes.hpp"

namespace asterism::host {
namespace {

class Host final : public Site {
 public:
  Host(Loop& loop, const Options& options, const storage::DataFolder& folder)
      : services_(loop, options, folder) {
    start_maintenance(services_);
    tidy_from_now_on();
    loop.post([this] { share_as_asked(); });
  }

  Lease admit_connection(const std::string& peer, Entrance entrance) override {
    return services_.access.admit_connection(Network::parse(peer).value_or(Network{}), entrance);
  }

  void serve(const std::shared_ptr<Exchange>& exchange) override {
    ++services_.metrics.requests;
    dispatch(*std::make_shared<RequestContext>(services_, campaigns_, exchange));
  }

  void shut_down(std::function<void()> done) override {
    spdlog::info("event=stopping");
    campaigns_.stop();
    wait_for_quiet(Clock::now(),
                   [this, done = std::move(done)] { back_up_before_stopping(services_, done); });
  }

 private:
  static constexpr std::chrono::seconds wait_for_commits{8};  // Docker waits for ten
  static constexpr std::chrono::seconds wait_for_sockets{2};

  void share_as_asked() {
    const Admission& asked = services_.options.admission;
    try {
      if (asked.tunnel) services_.sharing.open_tunnel(*asked.tunnel);
      if (asked.wifi) services_.sharing.open_wifi();
    } catch (...) {
      services_.options.announce(current_refusal().message);
    }
  }

  void wait_for_quiet(Clock::time_point since, std::function<void()> done) {
    const Clock::duration waited = Clock::now() - since;
    const bool saving = waited < wait_for_commits && campaigns_.any_busy();
    const bool closing = waited < wait_for_sockets && services_.metrics.sockets > 0;
    if (!saving && !closing) return done();
    services_.loop.after(std::chrono::milliseconds(10),
                         [this, since, done = std::move(done)] { wait_for_quiet(since, done); });
  }

  void tidy_from_now_on() {
    services_.loop.after(std::chrono::seconds(std::min(services_.options.idle_seconds, 10)), [this] {
      campaigns_.for_each([](const auto& campaign) { campaign->sweep_claims(); });
      campaigns_.evict_idle();
      campaigns_.for_each([this](const auto& campaign) { index_if_far_behind(services_, campaign); });
      services_.sharing.follow_network();
      services_.access.forget_quiet_addresses();
      tidy_from_now_on();
    });
  }

  Services services_;
  CampaignCache campaigns_{services_};
};

}  // namespace

std::unique_ptr<Site> make_site(Loop& loop, const Options& options, const storage::DataFolder& folder) {
  return std::make_unique<Host>(loop, options, folder);
}

std::string describe_routes() {
  std::string lines;
  for (const Route& route : all_routes())
    lines += text(route.method, "\t", route.pattern, "\t", name_of(route.access), "\n");
  return lines;
}

}  // namespace asterism::host
