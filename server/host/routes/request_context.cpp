#include "host/routes/request_context.hpp"

#include <spdlog/spdlog.h>

#include "host/auth/cookies.hpp"
#include "host/common/secrets.hpp"
#include "host/http/responses.hpp"
#include "host/live/stored_records.hpp"

namespace asterism::host {
namespace {

constexpr std::string_view no_seat = "That key opens no seat at this table. Ask the DM for a new link.";

std::string size_in_words(std::size_t bytes) {
  return bytes < limits::mib ? text(bytes / limits::kib, " KiB") : text(bytes / limits::mib, " MiB");
}

}  // namespace

RequestContext::RequestContext(Services& shared, CampaignCache& cache, std::shared_ptr<Exchange> exchange)
    : services(shared),
      campaigns(cache),
      request(exchange->head(), shared.options),
      exchange_(std::move(exchange)) {}

void RequestContext::begin() {
  attempt([this] {
    const std::optional<PublicUrl>& url = services.options.public_url;
    if (url && request.path + '/' == url->root) return respond({308, {{"Location", url->root}}});
    find_route();
    if (route_ == nullptr) return;
    // Monitors call a server by whatever name their own network gives it.
    if (request.path != "/healthz" && request.path != "/metrics")
      check_origin_and_host(request, services.options);
    if (route_->access == Access::host) services.access.require_host(request);
    if (route_->access == Access::creator) services.access.allow_creation(request);
    if (route_->access < Access::visitor) return read_body();

    const auto found = [self = shared_from_this()](const std::shared_ptr<LiveCampaign>& opened) {
      self->campaign = opened;
      self->attempt([&] {
        if (self->route_->access >= Access::seat) self->identify_seat();
        self->read_body();
      });
    };
    campaigns.open(std::string(request.part("campaign")),
                   {found, [self = shared_from_this()](const Refusal& refusal) { self->fail(refusal); }});
  });
}

void RequestContext::find_route() {
  std::string allowed;
  for (const Route& route : all_routes()) {
    if (!request.match(route.pattern)) continue;
    if (route.method == (request.method == "HEAD" ? "GET" : request.method)) {
      route_ = &route;
      return;
    }
    allowed += text(allowed.empty() ? "" : ", ", route.method);
  }
  require(!allowed.empty(), Code::not_found, "There is nothing at that address.");
  Response response = refusal_response({Code::bad_request, text("That address takes ", allowed, ".")});
  response.status = 405;
  response.headers.push_back({"Allow", allowed});
  respond(std::move(response));
}

void RequestContext::identify_seat() {
  const std::string_view named = request.query("seat");
  const Fields cookies = seat_keys_in(request, campaign->info.id);
  const std::string* cookie = find_in(cookies, named);
  const std::string_view key = request.bearer().empty() && cookie != nullptr ? *cookie : request.bearer();
  require(!key.empty(), Code::unauthorized, "That takes a seat at this table. Open your personal link.");

  services.access.allow_guess(request.sender);
  key_hash_ = hash_of(key);
  const Seat* holder = campaign->holder_of(key_hash_);
  if (holder == nullptr) services.access.count_wrong_guess(request.sender);
  if (holder == nullptr || (!named.empty() && SeatId{named} != holder->id))
    refuse(Code::unauthorized, no_seat);
  seat = holder->id;
  require_right();
  require(services.options.rate_limit == 0 ||
              campaign->rates[seat].requests.spend(limits::requests_from_seat, Clock::now()),
          Code::rate_limited, "A seat may make ", static_cast<int>(limits::requests_from_seat.per_second),
          " requests a second. Wait a moment.");
}

void RequestContext::require_right() const {
  if (route_->access < Access::seat) return;
  const Seat* holder = campaign->holder_of(key_hash_);
  if (holder == nullptr) refuse(Code::unauthorized, no_seat);
  require(route_->access != Access::dm || holder->role == Role::dm, Code::forbidden,
          "Only the DM can do that.");
}

void RequestContext::reserve(Quota& quota, std::size_t amount, std::size_t most) {
  leases_.push_back(quota.take(amount, most));
  require(leases_.back() != nullptr, Code::rate_limited,
          "Too many uploads are under way. Try again in a moment.");
}

void RequestContext::read_body() {
  const BodyLimit& limit = route_->body;
  const std::uint64_t size = exchange_->head().body_size;
  require(size <= limit.bytes, Code::too_large, limit.what, " may be at most ", size_in_words(limit.bytes),
          ".");
  if (limit.on_disk) {
    reserve(services.imports, 1, limits::imports_at_once);
    upload = services.folder.scratch_file();
    require(upload != nullptr, Code::storage_failed, "The server's disk has no room for that file.");
  } else if (size > limits::message) {
    if (campaign) reserve(campaign->uploads, size, limits::uploads_to_campaign);
    reserve(services.uploads, size, limits::uploads_to_server);
    request.body.reserve(size);
  }
  const auto take = [this](std::string_view piece) {
    upload ? void(std::fwrite(piece.data(), 1, piece.size(), upload.get())) : void(request.body += piece);
  };
  std::shared_ptr(exchange_)->read_body(take, [self = shared_from_this()] {
    self->attempt([&] {
      require(!self->upload || (std::fflush(self->upload.get()) == 0 && std::ferror(self->upload.get()) == 0),
              Code::storage_failed, "The server's disk has no room for that file.");
      require(!self->campaign || self->campaign->waiting() < limits::requests_waiting, Code::rate_limited,
              "This table has too much waiting. Try again in a moment.");
      self->require_right();
      self->route_->handle(*self);
    });
  });
}

void RequestContext::attempt(const std::function<void()>& step) {
  try {
    step();
  } catch (...) {
    fail(current_refusal());
  }
}

void RequestContext::respond(Response response) {
  if (!exchange_) return;
  // Only the pattern is logged: a path may name a card, and a query a seat.
  spdlog::debug("event=request route=\"{} {}\" status={}", route_ == nullptr ? "-" : route_->method,
                route_ == nullptr ? "-" : route_->pattern, response.status);
  const auto by_default = [&](const char* name, const char* value) {
    const auto is_it = [&](const Header& header) { return header.name == name; };
    if (find_where(response.headers, is_it) == nullptr) response.headers.push_back({name, value});
  };
  by_default("Cache-Control", "no-store");
  by_default("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'; sandbox");
  by_default("X-Content-Type-Options", "nosniff");
  by_default("Cross-Origin-Resource-Policy", "same-origin");
  by_default("Referrer-Policy", "same-origin");
  std::exchange(exchange_, nullptr)->respond(std::move(response));
}

void RequestContext::fail(const Refusal& refusal) {
  respond(refusal_response(refusal));
}

void RequestContext::upgrade(std::shared_ptr<SocketListener> listener) {
  require(exchange_->head().wants_socket, Code::bad_request,
          "This address is a WebSocket. A proxy must pass on the Upgrade and Connection headers.");
  std::exchange(exchange_, nullptr)
      ->upgrade(std::move(listener), {limits::message, limits::queued_for_socket});
}

void RequestContext::in_turn(std::function<void()> step) {
  campaign->enqueue({[this, step = std::move(step)] {
                       require_right();
                       step();
                     },
                     [self = shared_from_this()](const Refusal& refusal) { self->fail(refusal); }});
}

void RequestContext::read(std::function<std::function<Response()>()> prepare) {
  campaign->read(
      [this, prepare = std::move(prepare)] {
        require_right();
        return prepare();
      },
      [this](Response response) { respond(std::move(response)); },
      [self = shared_from_this()](const Refusal& refusal) { self->fail(refusal); });
}

void RequestContext::study(std::function<Response(const State&, const Records&)> work) {
  read([this, work = std::move(work)] {
    return [&readers = services.readers, work, row = campaign->info.row, entries = campaign->log().entries,
            state = campaign->state()] { return work(state, StoredRecords(readers.borrow(), row, entries)); };
  });
}

void RequestContext::look_up(std::function<Response(storage::Reader&)> work) {
  read([this, work = std::move(work)] {
    return [&readers = services.readers, work] { return work(*readers.borrow()); };
  });
}

void RequestContext::propose(std::function<Proposal(const State&, const Records&)> work) {
  struct Decided {
    Response response;
    std::optional<Entry> entry;
  };
  const auto decide_it = [this, work = std::move(work)] {
    const State& state = campaign->state();
    Proposal proposal =
        work(state, StoredRecords(services.readers.borrow(), campaign->info.row, campaign->log().entries));
    Decided decided{std::move(proposal.response), std::nullopt};
    if (proposal.command) decided.entry = decide(state, seat, *proposal.command, this_moment());
    return decided;
  };
  in_turn([this, decide_it] {
    campaign->think(services.quick_workers, decide_it, [this](Decided decided) {
      if (!decided.entry) return respond(std::move(decided.response));
      campaign->record(std::move(*decided.entry), nullptr, nullptr,
                       [this, response = std::move(decided.response)] { respond(response); });
    });
  });
}

}  // namespace asterism::host
