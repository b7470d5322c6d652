#include "host/sharing/sharing.hpp"

#include <system_error>

#include "base/refusal.hpp"
#include "host/common/lan.hpp"

namespace asterism::host {

void Sharing::open_wifi() {
  if (options_.lan_url) return;
  const std::optional<std::string> address = lan_address();
  require(address.has_value(), Code::wrong_stage, "This computer is on no network. Join the Wi-Fi first.");
  if (wifi_.lease && wifi_address_ == *address) return;
  try {
    wifi_ = loop_.listen(*address, options_.port, Entrance::wifi);
  } catch (const std::system_error&) {
    refuse(Code::wrong_stage, "Another program is using port ", options_.port, " on this network.");
  }
  wifi_address_ = *address;
}

void Sharing::open_tunnel(TunnelService service) {
  if (tunnel_ && tunnel_->status().service == service) return;
  tunnel_ = std::make_shared<Tunnel>(loop_, options_, service);
  tunnel_->launch();
}

void Sharing::close(Entrance entrance) {
  if (entrance == Entrance::wifi) wifi_ = {};
  if (entrance == Entrance::tunnel) tunnel_.reset();
}

void Sharing::follow_network() {
  try {
    if (wifi_.lease) open_wifi();
  } catch (const Refusal&) {
    // The old address may come back, as after a sleep.
  }
}

bool Sharing::is_open(Entrance entrance) const {
  if (entrance == Entrance::wifi) return wifi_.lease != nullptr;
  return entrance == Entrance::main || tunnel_ != nullptr;
}

Admission Sharing::admission() const {
  return {is_open(Entrance::wifi), tunnel_ ? std::optional(tunnel_->status().service) : std::nullopt};
}

std::optional<std::string> Sharing::wifi_url() const {
  if (!wifi_.lease) return options_.lan_url;
  return text("http://", wifi_address_, ":", wifi_.port, "/");
}

std::optional<TunnelStatus> Sharing::tunnel() const {
  return tunnel_ ? std::optional(tunnel_->status()) : std::nullopt;
}

std::optional<std::string> Sharing::tunnel_url() const {
  return tunnel_ ? tunnel_->status().url : std::nullopt;
}

std::optional<std::string> Sharing::share_url(const Request& request) const {
  if (std::optional<std::string> url = tunnel_url()) return url;
  if (options_.public_url) return options_.public_url->whole();
  return request.from_this_machine ? wifi_url() : std::nullopt;
}

}  // namespace asterism::host
