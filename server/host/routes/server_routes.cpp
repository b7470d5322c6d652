// Routes that concern no campaign: the page and its files, the host's key, health and metrics.
#include "host/auth/cookies.hpp"
#include "host/http/responses.hpp"
#include "host/routes/request_context.hpp"
#include "json/read.hpp"
#include "protocol/http.hpp"

namespace asterism::host {
namespace {

void home_page(RequestContext& context) {
  context.respond(context.services.pages.page(context.request, "./"));
}

// The page holds no secret, and must load before the key in its link can be traded for a cookie.
void host_page(RequestContext& context) {
  if (context.request.entrance == Entrance::tunnel) context.services.access.require_host(context.request);
  home_page(context);
}

void campaign_page(RequestContext& context) {
  context.respond(context.services.pages.page(context.request, "../../"));
}

// Relative, so that it holds under any prefix.
void add_last_slash(RequestContext& context) {
  const std::string_view campaign = context.request.part("campaign");
  require(is_plain_id(campaign), Code::not_found, "There is no such campaign.");
  context.respond({308, {{"Location", text("./", campaign, "/")}}});
}

void asset(RequestContext& context) {
  context.respond(context.services.pages.asset(context.request));
}

void describe_server(RequestContext& context) {
  Services& services = context.services;
  const Request& request = context.request;
  const bool may_create = services.access.may_create(request);
  context.respond(
      answer(200, ServerInfo{services.pages.build(), may_create, services.sharing.share_url(request),
                             campaigns_in(request), may_create && services.access.is_host(request)}));
}

void log_host_in(RequestContext& context) {
  const auto login = json::parse<Login>(context.request.body);
  context.services.access.check_host_key(context.request.sender, login.key);
  context.respond({204, {host_cookie(context.request, login.key)}});
}

void health(RequestContext& context) {
  // A recent commit is proof enough. Otherwise try a write, which is also how we learn that there is room
  // again.
  Services& services = context.services;
  if (services.metrics.can_save && Clock::now() < services.last_commit + std::chrono::seconds(60) &&
      services.folder.is_in_place()) {
    return context.respond(answer(200, Health{}));
  }
  services.writer.probe([context = context.shared_from_this()](storage::Outcome outcome) {
    const std::optional<std::string> why = why_unsaved(outcome);
    why ? context->fail({Code::storage_failed, *why}) : context->respond(answer(200, Health{}));
  });
}

void metrics(RequestContext& context) {
  context.respond({200, {{"Content-Type", "text/plain; version=0.0.4"}}, context.services.metrics.as_text()});
}

}  // namespace

Routes server_routes() {
  return {
      {"GET", "/", Access::anyone, home_page},
      {"GET", "/server", Access::anyone, host_page},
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
