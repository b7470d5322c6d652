// What a browser keeps for us: a key for each seat, the list of its campaigns, and perhaps the host key.
// They are set by the server and HttpOnly, because Safari erases what scripts store after a week.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "host/http/request.hpp"

namespace asterism::host {

/// Keys by seat.
Fields seat_keys_in(const Request& request, std::string_view campaign);
/// An empty key removes the cookie.
Header seat_cookie(const Request& request, std::string_view campaign, std::string_view seat,
                   std::string_view key);

/// Under every path that it may have been set for: a browser can come both by the public URL and around it.
std::vector<Header> seat_cookie_removals(const Request& request, const Options& options,
                                         std::string_view campaign, std::string_view seat);

/// Newest first.
std::vector<std::string> campaigns_in(const Request& request);
Header campaigns_cookie(const Request& request, const std::vector<std::string>& campaigns);

// Cookies ignore ports, so this one is named after its key: each server on a machine has its own.
std::string_view host_key_in(const Request& request, const Options& options);
Header host_cookie(const Request& request, std::string_view key);

/// Whether this could be the id of a campaign or a seat, and so is safe in a header, a file name or a log.
bool is_plain_id(std::string_view id);

}  // namespace asterism::host
