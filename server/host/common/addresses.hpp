// IP addresses and URLs, as far as the host needs to understand them.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace asterism::host {

/// A range of addresses, or just one. IPv4 is held in its IPv6 form.
struct Network {
  std::array<std::uint8_t, 16> bytes{};
  int bits = 128;
  /// As a tunnel gave it. That may be a lie, so it shares no limit with the real address.
  bool tunnelled = false;

  /// "10.0.0.1", "::1", "172.16.0.0/12".
  static std::optional<Network> parse(std::string_view words);
  bool holds(const Network& address) const;
  bool is_loopback() const;
  /// What limits count by: an IPv4 address, or the /64 that one IPv6 household is given.
  std::string household() const;
};

/// "example.org" of "example.org:8080", "::1" of "[::1]:8080".
std::string_view host_name_of(std::string_view authority);
bool names_this_machine(std::string_view host_name);

struct PublicUrl {
  std::string origin;  ///< as a browser writes it: "https://example.org"
  std::string root;    ///< "/" or "/tarot/"

  static std::optional<PublicUrl> parse(std::string_view url);
  std::string whole() const { return origin + root; }
};

/// "example.org:8080" of "https://example.org:8080".
std::string_view authority_of(std::string_view origin);

/// Safe in a URL or a cookie.
std::string percent_encoded(std::string_view words);
/// Text with a broken escape is taken as it stands.
std::string percent_decoded(std::string_view words);

using Fields = std::map<std::string, std::string, std::less<>>;

/// Of two fields with one name, the first.
Fields fields_in_query(std::string_view query);

}  // namespace asterism::host
