// Routes that concern no campaign: the page and its files, the host's key, health and metrics.
#include "host/call.hpp"
#include "host/cookies.hpp"
#include "host/responses.hpp"
#include "json/read.hpp"
#include "protocol/http.hpp"

namespace asterism::host {
namespace {

void home_page(Call& call) {
  call.respond(call.services.pages.page(call.request, "./"));
}

void campaign_page(Call& call) {
  call.respond(call.services.pages.page(call.request, "../../"));
}

// Relative, so that it holds under any prefix.
void add_last_slash(Call& call) {
  const std::string_view campaign = call.request.part("campaign");
  require(is_plain_id(campaign), Code::not_found, "There is no such campaign.");
  call.respond({308, {{"Location", text("./", campaign, "/")}}});
}

void asset(Call& call) {
  call.respond(call.services.pages.asset(call.request));
}

std::optional<std::string> share_url(const Call& call) {
  const Options& options = call.services.options;
  if (options.public_url) return options.public_url->whole();
  return call.request.from_this_machine ? options.lan_url : std::nullopt;
}

void describe_server(Call& call) {
  call.respond(
      answer(200, ServerInfo{call.services.pages.build(), call.services.gate.may_create(call.request),
                             share_url(call), campaigns_in(call.request)}));
}

void log_host_in(Call& call) {
  const auto login = json::parse<Login>(call.request.body);
  call.services.gate.check_host_key(call.request.sender, login.key);
  call.respond({204, {host_cookie(call.request, login.key)}});
}

void health(Call& call) {
  // A recent commit is proof enough. Otherwise try a write, which is also how we learn that there is room
  // again.
  Services& services = call.services;
  if (services.metrics.can_save && Clock::now() < services.last_commit + std::chrono::seconds(60)) {
    return call.respond(answer(200, Health{}));
  }
  services.writer.submit(
      [](storage::Transaction& to) { to.probe(); },
      [call = call.shared_from_this()](storage::Outcome outcome) {
        if (outcome == storage::Outcome::saved) return call->respond(answer(200, Health{}));
        call->fail({Code::storage_failed, "The server cannot save. Its disk may be full."});
      });
}

void metrics(Call& call) {
  call.respond({200, {{"Content-Type", "text/plain; version=0.0.4"}}, call.services.metrics.as_text()});
}

}  // namespace

Routes server_routes() {
  return {
      {"GET", "/", Access::anyone, home_page},
      {"GET", "/c/:campaign", Access::anyone, add_last_slash},
      {"GET", "/c/:campaign/", Access::anyone, campaign_page},
      {"GET", "/assets/:file", Access::anyone, asset},
      {"GET", "/api/server", Access::anyone, describe_server},
      {"POST", "/api/login", Access::anyone, log_host_in},
      {"GET", "/healthz", Access::anyone, health},
      {"GET", "/metrics", Access::host, metrics},
  };
}

}  // namespace asterism::host
