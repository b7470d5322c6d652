#include "host/common/addresses.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "base/text.hpp"

namespace asterism::host {
namespace {

constexpr int ipv4_offset = 12;
constexpr Network ipv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff}, 96};
constexpr Network ipv4_loopback{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, 127}, 104};
constexpr Network ipv6_loopback{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}, 128};

bool is_made_of(std::string_view words, std::string_view marks) {
  return std::all_of(words.begin(), words.end(), [&](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || marks.find(letter) != std::string::npos;
  });
}

}  // namespace

std::optional<Network> Network::parse(std::string_view words) {
  const std::size_t slash = words.find('/');
  const std::string address(words.substr(0, std::min(slash, words.find('%'))));
  Network network = ipv4;
  if (inet_pton(AF_INET, address.c_str(), &network.bytes[ipv4_offset]) != 1) {
    network.bits = 0;
    if (inet_pton(AF_INET6, address.c_str(), network.bytes.data()) != 1) return std::nullopt;
  }
  int given = 128 - network.bits;
  if (slash != std::string_view::npos) {
    const auto read = std::from_chars(words.data() + slash + 1, words.data() + words.size(), given);
    if (read.ec != std::errc{} || read.ptr != words.data() + words.size()) return std::nullopt;
  }
  if (given < 0 || given > 128 - network.bits) return std::nullopt;
  network.bits += given;
  return network;
}

bool Network::holds(const Network& address) const {
  const auto whole = static_cast<std::size_t>(bits / 8);
  if (!std::equal(bytes.begin(), bytes.begin() + whole, address.bytes.begin())) return false;
  return bits % 8 == 0 || (bytes[whole] ^ address.bytes[whole]) >> (8 - bits % 8) == 0;
}

bool Network::is_loopback() const {
  return ipv4_loopback.holds(*this) || ipv6_loopback.holds(*this);
}

std::string Network::household() const {
  return ipv4.holds(*this) ? std::string(bytes.begin() + ipv4_offset, bytes.end())
                           : std::string(bytes.begin(), bytes.begin() + 8);
}

std::string_view host_name_of(std::string_view authority) {
  if (authority.starts_with('[')) return authority.substr(1, authority.find(']') - 1);
  return authority.substr(0, authority.find(':'));
}

bool names_this_machine(std::string_view host_name) {
  const std::optional<Network> address = Network::parse(host_name);
  return address ? address->is_loopback() : lower_case(host_name) == "localhost";
}

std::string_view authority_of(std::string_view origin) {
  const std::size_t scheme_end = origin.find("://");
  return scheme_end == std::string_view::npos ? std::string_view() : origin.substr(scheme_end + 3);
}

std::optional<PublicUrl> PublicUrl::parse(std::string_view url) {
  const std::string_view rest = authority_of(url);
  const std::size_t path_size = rest.size() - std::min(rest.find('/'), rest.size());
  PublicUrl parsed{lower_case(url.substr(0, url.size() - path_size)),
                   std::string(url.substr(url.size() - path_size))};
  const bool secure = parsed.origin.starts_with("https://");
  if (!secure && !parsed.origin.starts_with("http://")) return std::nullopt;
  if (parsed.origin.ends_with(secure ? ":443" : ":80")) parsed.origin.erase(parsed.origin.rfind(':'));
  if (!parsed.root.ends_with('/')) parsed.root += '/';
  const std::string_view authority = authority_of(parsed.origin);
  if (authority.empty() || !is_made_of(authority, ".-_:[]") || !is_made_of(parsed.root, "/.-_~")) {
    return std::nullopt;
  }
  return parsed;
}

std::string percent_encoded(std::string_view words) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string safe;
  for (const char letter : words) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool plain = is_made_of({&letter, 1}, "-._");
    safe += plain ? std::string{letter} : std::string{'%', digits[byte / 16], digits[byte % 16]};
  }
  return safe;
}

}  // namespace asterism::host
