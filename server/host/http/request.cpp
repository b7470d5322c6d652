#include "host/http/request.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/refusal.hpp"

namespace asterism::host {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Removes and returns all before the first separator.
std::string_view take_until(std::string_view& words, char separator) {
  const std::size_t end = words.find(separator);
  const std::string_view taken = words.substr(0, end);
  words.remove_prefix(end == nowhere ? words.size() : end + 1);
  return taken;
}

Fields cookies_in(std::string_view list) {
  Fields cookies;
  while (!list.empty()) {
    std::string_view cookie = trimmed(take_until(list, ';'));
    const std::string_view name = take_until(cookie, '=');
    cookies.emplace(percent_decoded(name), percent_decoded(cookie));
  }
  return cookies;
}

std::string_view value_in(const Fields& fields, std::string_view name) {
  const std::string* value = find_in(fields, name);
  return value == nullptr ? std::string_view() : *value;
}

bool shows_a_proxy(const Fields::value_type& header) {
  const std::string& name = header.first;
  return name.starts_with("x-forwarded-") || name == "forwarded" || name == "via" || name == "x-real-ip" ||
         name == "cf-connecting-ip";
}

// Each proxy appends its own peer, so only the end of the list can be believed, and only while it names
// proxies.
Network sender_behind(Network peer, std::string_view forwarded_for, const Options& options) {
  while (!forwarded_for.empty() && is_trusted_proxy(options, peer)) {
    const std::size_t comma = forwarded_for.rfind(',');
    const std::optional<Network> earlier = Network::parse(trimmed(forwarded_for.substr(comma + 1)));
    if (!earlier) break;
    peer = *earlier;
    forwarded_for = forwarded_for.substr(0, comma == nowhere ? 0 : comma);
  }
  return peer;
}

// A GET names no origin, but our own pages send a Referer. It must be judged as a POST from that page is, or
// a cookie would be set under two paths.
bool is_on_public_page(const Request& request, const PublicUrl& url) {
  if (const std::string_view origin = request.header("origin"); !origin.empty()) return origin == url.origin;
  if (const std::string_view page = request.header("referer"); !page.empty())
    return page.starts_with(url.origin + "/");
  return !request.from_this_machine || authority_of(url.origin) == request.header("host");
}

}  // namespace

Request::Request(const RequestHead& head, const Options& options)
    : method(head.method), entrance(head.entrance) {
  for (const Header& line : head.headers) {
    std::string& value = headers[line.name];
    if (!value.empty()) value += line.name == "cookie" ? "; " : ", ";
    value += line.value;
  }
  std::string_view target = head.target;
  path = take_until(target, '?');
  queries = fields_in_query(target);
  cookies = cookies_in(header("cookie"));

  if (entrance == Entrance::tunnel) {
    // The service appends its own peer. If it names none, all its visitors count as one.
    const std::string_view forwarded_for = header("x-forwarded-for");
    sender = Network::parse(trimmed(forwarded_for.substr(forwarded_for.rfind(',') + 1))).value_or(Network{});
    sender.tunnelled = true;
    from_this_machine = false;
    secure = !header("origin").starts_with("http://");
    return;
  }

  const Network peer = Network::parse(head.peer).value_or(Network{});
  sender = sender_behind(peer, header("x-forwarded-for"), options);
  from_this_machine = peer.is_loopback() && names_this_machine(host_name_of(header("host"))) &&
                      std::none_of(headers.begin(), headers.end(), shows_a_proxy);
  secure = header("origin").starts_with("https://") ||
           (is_trusted_proxy(options, peer) && header("x-forwarded-proto").starts_with("https"));

  if (!options.public_url) return;
  // A proxy may or may not have taken the prefix off.
  const PublicUrl& url = *options.public_url;
  if (path.starts_with(url.root)) path.erase(0, url.root.size() - 1);
  if (is_on_public_page(*this, url)) {
    root = url.root;
    secure = url.origin.starts_with("https://");
  }
}

std::string_view Request::header(std::string_view lower_case_name) const {
  return value_in(headers, lower_case_name);
}

std::string_view Request::query(std::string_view name) const {
  return value_in(queries, name);
}

std::string_view Request::part(std::string_view name) const {
  return value_in(parts, name);
}

std::string_view Request::bearer() const {
  std::string_view credentials = header("authorization");
  return lower_case(take_until(credentials, ' ')) == "bearer" ? trimmed(credentials) : std::string_view();
}

bool Request::match(std::string_view pattern) {
  if (std::count(pattern.begin(), pattern.end(), '/') != std::count(path.begin(), path.end(), '/'))
    return false;
  Fields found;
  for (std::string_view rest = path; !pattern.empty() || !rest.empty();) {
    const std::string_view wanted = take_until(pattern, '/');
    const std::string_view given = take_until(rest, '/');
    if (wanted.starts_with(':') && !given.empty()) {
      found.emplace(wanted.substr(1), given);
    } else if (wanted != given) {
      return false;
    }
  }
  parts = std::move(found);
  return true;
}

bool is_trusted_proxy(const Options& options, const Network& peer) {
  return find_where(options.trusted_proxies, [&](const Network& proxies) { return proxies.holds(peer); }) !=
         nullptr;
}

void check_origin_and_host(const Request& request, const Options& options,
                           const std::optional<std::string>& tunnel_url) {
  const std::string host = lower_case(request.header("host"));
  const std::string_view origin = request.header("origin");
  const bool tunnelled = request.entrance == Entrance::tunnel;
  const bool from_public_page = tunnelled ? tunnel_url == text(origin, "/")
                                          : options.public_url && origin == options.public_url->origin;
  require(origin.empty() || from_public_page || (!host.empty() && authority_of(origin) == host),
          Code::forbidden,
          "This request came from another site's page. Behind a proxy, start the server with --public-url.");

  // A stranger's domain can be pointed at this server, but a bare address or "localhost" cannot be theirs.
  const std::string_view name = host_name_of(host);
  if (tunnelled || !options.public_url || Network::parse(name) || names_this_machine(name)) return;
  require(name == host_name_of(authority_of(options.public_url->origin)), Code::forbidden,
          "This server answers at ", options.public_url->whole(),
          " only. A proxy must pass on the Host header.");
}

}  // namespace asterism::host
