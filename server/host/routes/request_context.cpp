#include "host/routes/request_context.hpp"

#include <spdlog/spdlog.h>

#include "host/http/responses.hpp"

namespace asterism::host {
namespace {

void add_safe_defaults(std::vector<Header>& headers) {
  const auto by_default = [&](const char* name, const char* value) {
    const auto is_it = [&](const Header& header) { return header.name == name; };
    if (find_where(headers, is_it) == nullptr) headers.push_back({name, value});
  };
  by_default("Cache-Control", "no-store");
  by_default("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'; sandbox");
  by_default("X-Content-Type-Options", "nosniff");
  by_default("Cross-Origin-Resource-Policy", "same-origin");
  by_default("Referrer-Policy", "same-origin");
}

}  // namespace

RequestContext::RequestContext(Services& shared, CampaignCache& cache, std::shared_ptr<Exchange> unanswered)
    : services(shared),
      campaigns(cache),
      exchange(std::move(unanswered)),
      request(exchange->head(), shared.options) {}

void RequestContext::respond(Response response) {
  if (!exchange) return;
  // Only the pattern is logged: a path may name a card, and a query a seat.
  spdlog::debug("event=request route=\"{} {}\" status={}", route == nullptr ? "-" : route->method,
                route == nullptr ? "-" : route->pattern, response.status);
  add_safe_defaults(response.headers);
  std::exchange(exchange, nullptr)->respond(std::move(response));
}

void RequestContext::fail(const Refusal& refusal) {
  if (campaign && refusal.code == Code::damaged) report_damage(services, campaign->info.id);
  respond(refusal_response(refusal));
}

void RequestContext::attempt(const std::function<void()>& step) {
  try {
    step();
  } catch (...) {
    fail(current_refusal());
  }
}

void RequestContext::upgrade(std::shared_ptr<SocketListener> listener) {
  require(exchange->head().wants_socket, Code::bad_request,
          "This address is a WebSocket. A proxy must pass on the Upgrade and Connection headers.");
  std::exchange(exchange, nullptr)
      ->upgrade(std::move(listener), {limits::message, limits::queued_for_socket});
}

void RequestContext::enqueue(SerialQueue& queue, std::function<void()> step) {
  require(queue.size() < limits::changes_waiting, Code::rate_limited,
          "This table has too much waiting. Try again in a moment.");
  if (route->access == Access::seat && seat != campaign->state().roster.dm().id &&
      !campaign->allows_command(seat))
    throw too_fast(services.options);
  queue.add({[this, step = std::move(step)] {
               require_right();
               step();
             },
             [self = shared_from_this()](const Refusal& refusal) { self->fail(refusal); }});
}

void RequestContext::require_right() const {
  if (route->access < Access::seat) return;
  const Seat* holder = campaign->holder_of(key_hash);
  if (holder == nullptr) refuse(Code::unauthorized, opens_no_seat);
  require(route->access != Access::dm || holder->role == Role::dm, Code::forbidden,
          "Only the DM can do that.");
}

}  // namespace asterism::host
