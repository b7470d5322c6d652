// An HTTP request taken apart: where it goes, and who really sent it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/common/options.hpp"
#include "host/http/transport.hpp"

namespace asterism::host {

struct Request {
  Request(const RequestHead& head, const Options& options);

  // Each is empty if it was not given.
  std::string_view header(std::string_view lower_case_name) const;
  std::string_view query(std::string_view name) const;
  /// What stood for ":name" in the route's pattern.
  std::string_view part(std::string_view name) const;
  std::string_view bearer() const;

  /// Fills in the parts if the path fits a pattern such as "/c/:campaign/ws".
  bool match(std::string_view pattern);

  std::string method;
  std::string path;  ///< without the public URL's prefix
  std::string body;
  Fields headers;
  Fields queries;
  Fields parts;
  Fields cookies;

  Entrance entrance;
  Network sender;                   ///< the peer, or whom a trusted proxy speaks for
  bool from_this_machine;           ///< a loopback peer, a loopback Host, and no sign of a proxy
  bool secure;                      ///< the browser is on HTTPS
  std::optional<std::string> root;  ///< the site's path as the browser sees it, if we know it
};

bool is_trusted_proxy(const Options& options, const Network& peer);

/// Refuses a request made by another site's page, or meant for another site.
void check_origin_and_host(const Request& request, const Options& options,
                           const std::optional<std::string>& tunnel_url);

}  // namespace asterism::host
