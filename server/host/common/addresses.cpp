#include "host/common/addresses.hpp"

#include <algorithm>
#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <boost/url/encode.hpp>
#include <boost/url/grammar/lut_chars.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <boost/url/url.hpp>
#include <charconv>

#include "base/text.hpp"

namespace asterism::host {
namespace {

namespace ip = boost::asio::ip;
namespace urls = boost::urls;

constexpr int ipv4_bits = 32;
constexpr int ipv6_bits = 128;
constexpr int household_bits = 64;

bool is_made_of(std::string_view words, const urls::grammar::lut_chars& allowed) {
  return std::all_of(words.begin(), words.end(), allowed);
}

ip::address_v6 prefix_of(const Network& network, int bits) {
  return ip::network_v6(ip::address_v6(network.bytes), static_cast<unsigned short>(bits)).network();
}

ip::address address_of(const Network& network) {
  const ip::address_v6 address(network.bytes);
  if (address.is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, address);
  return address;
}

}  // namespace

std::optional<Network> Network::parse(std::string_view words) {
  const std::size_t slash = words.find('/');
  boost::system::error_code error;
  // Asio would ask the system about the interface that follows a "%".
  const ip::address address =
      ip::make_address(std::string(words.substr(0, std::min(slash, words.find('%')))), error);
  if (error) return std::nullopt;
  const int most = address.is_v4() ? ipv4_bits : ipv6_bits;
  int given = most;
  if (slash != std::string_view::npos) {
    const auto read = std::from_chars(words.data() + slash + 1, words.data() + words.size(), given);
    if (read.ec != std::errc{} || read.ptr != words.data() + words.size()) return std::nullopt;
  }
  if (given < 0 || given > most) return std::nullopt;
  const ip::address_v6 wide =
      address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6();
  return Network{wide.to_bytes(), ipv6_bits - most + given};
}

bool Network::holds(const Network& address) const {
  return prefix_of(*this, bits) == prefix_of(address, bits);
}

bool Network::is_loopback() const {
  return address_of(*this).is_loopback();
}

std::string Network::household() const {
  const ip::address address = address_of(*this);
  return text(tunnelled ? "tunnel " : "",
              address.is_v4() ? address.to_string() : prefix_of(*this, household_bits).to_string());
}

// Hosts are not left to Boost.URL, which in 1.81 refuses a name that starts as an address does, such as
// 203.0.113.5.sslip.io.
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
  if (authority.empty() || !is_made_of(authority, urls::unreserved_chars + ":[]" - '~') ||
      !is_made_of(parsed.root, urls::unreserved_chars + '/')) {
    return std::nullopt;
  }
  return parsed;
}

std::string percent_encoded(std::string_view words) {
  return urls::encode(words, urls::unreserved_chars - '~');
}

std::string percent_decoded(std::string_view words) {
  const auto encoded = urls::make_pct_string_view(words);
  urls::encoding_opts as_in_forms;
  as_in_forms.space_as_plus = true;
  return encoded ? encoded->decode(as_in_forms) : std::string(words);
}

Fields fields_in_query(std::string_view query) {
  Fields fields;
  if (query.empty()) return fields;
  // Unlike `parse_query`, these take what browsers and curl leave unescaped: "|", "é", a lone "%".
  urls::url url;
  urls::make_pct_string_view(query) ? url.set_encoded_query(query) : url.set_query(query);
  for (const auto& field : url.encoded_params())
    fields.emplace(percent_decoded(field.key), percent_decoded(field.value));
  return fields;
}

}  // namespace asterism::host
