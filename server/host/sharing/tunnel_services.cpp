#include "host/sharing/tunnel_services.hpp"

#include "base/text.hpp"

namespace asterism::host {
namespace {

constexpr std::string_view https = "https://";

/// The line's first address under that domain. They all print others too, such as their docs'.
std::optional<std::string> address_under(std::string_view domain, std::string_view line) {
  for (std::size_t at = 0; (at = line.find(https, at)) != std::string_view::npos;) {
    at += https.size();
    const std::string_view host =
        line.substr(at, line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-", at) - at);
    const bool is_the_services_own = host == text("api", domain) || host == text("admin", domain);
    if (host.ends_with(domain) && !is_the_services_own) return text(https, host, "/");
  }
  return std::nullopt;
}

bool says(std::string_view line, std::string_view words) {
  return line.find(words) != std::string_view::npos;
}

TunnelNews read_cloudflared(std::string_view line) {
  return {.address = address_under(".trycloudflare.com", line),
          .connected = says(line, "Registered tunnel connection"),
          .dropped = says(line, "Retrying connection") || says(line, "Unregistered tunnel connection")};
}

TunnelNews read_tailscale(std::string_view line) {
  if (const std::size_t at = line.find("https://login.tailscale.com/"); at != std::string_view::npos) {
    return {.consent_url = std::string(line.substr(at, line.find(' ', at) - at))};
  }
  const std::optional<std::string> address = address_under(".ts.net", line);
  return {.address = address, .connected = address.has_value()};
}

TunnelNews read_ssh(std::string_view line) {
  const std::optional<std::string> address = address_under(".lhr.life", line);
  return {.address = address, .connected = address.has_value()};
}

}  // namespace

std::vector<std::string> tunnel_arguments(TunnelService service, std::uint16_t port, bool avoid_udp) {
  if (service == TunnelService::tailscale) return {"funnel", text(port)};
  if (service == TunnelService::ssh) {
    // Nobody is there to answer a prompt, and a dead line must end the program.
    return {"-T",
            "-oBatchMode=yes",
            "-oStrictHostKeyChecking=accept-new",
            "-oExitOnForwardFailure=yes",
            "-oServerAliveInterval=15",
            "-oForwardAgent=no",
            "-R",
            text("80:127.0.0.1:", port),
            "nokey@localhost.run"};
  }
  std::vector<std::string> arguments{"tunnel", "--no-autoupdate", "--url", text("http://127.0.0.1:", port)};
  if (avoid_udp) arguments.insert(arguments.end(), {"--protocol", "http2"});
  return arguments;
}

std::string_view how_to_install(TunnelService service) {
  switch (service) {
    case TunnelService::cloudflared:
      return "cloudflared is not installed. Get it from github.com/cloudflare/cloudflared/releases.";
    case TunnelService::tailscale:
      return "Tailscale is not installed. Get it from tailscale.com/download, and sign in.";
    case TunnelService::ssh: break;
  }
  return "ssh is not installed. On Windows, add OpenSSH Client under Optional features; on Linux, install "
         "openssh-client.";
}

TunnelNews read_tunnel_line(TunnelService service, std::string_view line) {
  switch (service) {
    case TunnelService::cloudflared: return read_cloudflared(line);
    case TunnelService::tailscale: return read_tailscale(line);
    case TunnelService::ssh: break;
  }
  return read_ssh(line);
}

}  // namespace asterism::host
