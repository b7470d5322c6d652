#include "host/sharing/tunnel.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <system_error>

#include "base/text.hpp"
#include "host/sharing/tunnel_services.hpp"

namespace asterism::host {
namespace {

constexpr std::chrono::seconds time_to_connect{30};
// Longer, since starting again would change the address.
constexpr std::chrono::seconds time_to_reconnect{120};
constexpr std::chrono::seconds pause_for_the_host{3};
constexpr std::chrono::seconds longest_pause{30};

std::string line_about(const TunnelStatus& status) {
  if (status.stage == TunnelStage::up) return text("On the internet:   ", *status.url);
  if (status.consent_url) return text("To share, first allow it here: ", *status.consent_url);
  return text("Not on the internet. ", status.trouble.value_or(""));
}

}  // namespace

Tunnel::Tunnel(Loop& loop, const Options& options, TunnelService service)
    : loop_(loop),
      options_(options),
      listening_(loop.listen("127.0.0.1", 0, Entrance::tunnel)),
      status_{service} {}

/// Makes a callback that does nothing once the program has been started again or given up on.
template <class Step>
auto Tunnel::while_this_run(Step step) {
  return [weak = weak_from_this(), run = runs_, step](const auto&... arguments) {
    if (const auto self = weak.lock(); self && self->runs_ == run) step(arguments...);
  };
}

void Tunnel::launch() {
  run_ = {};
  const std::optional<std::filesystem::path> program = system::find_program(name_of(status_.service));
  if (!program) {
    show({.stage = TunnelStage::missing, .trouble = std::string(how_to_install(status_.service))});
    return launch_after(pause_for_the_host);
  }
  if (status_.stage == TunnelStage::missing) status_ = {status_.service};
  try {
    child_.emplace(loop_, *program, tunnel_arguments(status_.service, listening_.port, avoid_udp_),
                   WatchedChild::Watcher{while_this_run([this](const std::string& line) { hear(line); }),
                                         while_this_run([this] { fail("stopped"); })});
  } catch (const std::system_error& error) {
    return fail(text("could not start (error ", error.code().value(), ")"));
  }
  expect_connection_within(time_to_connect);
}

void Tunnel::hear(const std::string& line) {
  if (!trimmed(line).empty()) run_.last_words = trimmed(line);
  const TunnelNews news = read_tunnel_line(status_.service, line);
  // Once connected, cloudflared quotes visitors' requests, which may name any address.
  if (news.address && (news.connected || !run_.connected_at)) run_.address = news.address;
  if (news.connected && run_.address) {
    ++deadlines_;
    run_.asked_consent = false;
    if (!run_.connected_at) run_.connected_at = std::chrono::steady_clock::now();
    show({.stage = TunnelStage::up, .url = run_.address});
  } else if (news.consent_url && !run_.connected_at) {
    ++deadlines_;
    run_.asked_consent = true;
    show({.stage = TunnelStage::consent, .consent_url = news.consent_url});
  } else if (news.dropped && status_.stage == TunnelStage::up) {
    show({.stage = TunnelStage::retrying,
          .url = run_.address,
          .trouble = "The tunnel has lost its connection."});
    expect_connection_within(time_to_reconnect);
  }
}

void Tunnel::expect_connection_within(std::chrono::seconds patience) {
  loop_.after(patience, while_this_run([this, patience, deadline = ++deadlines_] {
                if (deadline == deadlines_)
                  fail(text("did not connect within ", patience.count(), " seconds"));
              }));
}

void Tunnel::fail(const std::string& what) {
  // Tailscale may exit once it has printed the link.
  if (run_.asked_consent) return launch_after(pause_for_the_host);
  show({.stage = TunnelStage::retrying,
        .trouble = text(name_of(status_.service), " ", what, ".",
                        run_.last_words.empty() ? "" : " It last said: ", run_.last_words)});
  avoid_udp_ = avoid_udp_ || !run_.connected_at;
  if (run_.connected_at && std::chrono::steady_clock::now() - *run_.connected_at > longest_pause)
    pause_ = std::chrono::seconds(1);
  launch_after(std::exchange(pause_, std::min(2 * pause_, longest_pause)));
}

void Tunnel::launch_after(std::chrono::seconds pause) {
  child_.reset();
  ++runs_;
  loop_.after(pause, while_this_run([this] { launch(); }));
}

void Tunnel::show(TunnelStatus status) {
  status.service = status_.service;
  if (status.stage != status_.stage || status.url != status_.url) {
    spdlog::info("event=tunnel service={} stage={}", name_of(status.service), name_of(status.stage));
    options_.announce(line_about(status));
  }
  status_ = std::move(status);
}

}  // namespace asterism::host
