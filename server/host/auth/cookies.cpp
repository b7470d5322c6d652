#include "host/auth/cookies.hpp"

#include <algorithm>
#include <cctype>
#include <sstream>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "host/common/secrets.hpp"

namespace asterism::host {
namespace {

constexpr std::string_view campaigns_name = "asterism_campaigns";
constexpr int longest_life = 400 * 24 * 60 * 60;  // browsers allow no more
constexpr std::size_t longest_id = 36;

bool is_plain(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-';
}

Header cookie_at(const Request& request, std::string_view name, std::string_view value,
                 std::string_view path) {
  return {"Set-Cookie", text(name, "=", percent_encoded(value), "; Path=", path,
                             "; Max-Age=", value.empty() ? 0 : longest_life, "; HttpOnly; SameSite=Strict",
                             request.secure ? "; Secure" : "")};
}

// Without --public-url, a proxy may have a prefix that we do not know, and only "/" is sure to cover it.
Header cookie(const Request& request, std::string_view name, std::string_view value, std::string_view path) {
  return cookie_at(request, name, value, request.root ? text(*request.root, path) : "/");
}

std::string host_cookie_name(std::string_view key) {
  return text("asterism_host_", version_of(key));
}

std::string seat_prefix(std::string_view campaign) {
  return text("asterism_", campaign, "_");
}

}  // namespace

bool is_plain_id(std::string_view id) {
  return !id.empty() && id.size() <= longest_id && std::all_of(id.begin(), id.end(), is_plain);
}

Fields seat_keys_in(const Request& request, std::string_view campaign) {
  const std::string prefix = seat_prefix(campaign);
  Fields keys;
  for (const auto& [name, key] : request.cookies) {
    if (name.starts_with(prefix)) keys.emplace(name.substr(prefix.size()), key);
  }
  return keys;
}

Header seat_cookie(const Request& request, std::string_view campaign, std::string_view seat,
                   std::string_view key) {
  return cookie(request, seat_prefix(campaign) + percent_encoded(seat), key, text("c/", campaign, "/"));
}

std::vector<Header> seat_cookie_removals(const Request& request, const Options& options,
                                         std::string_view campaign, std::string_view seat) {
  const std::string name = seat_prefix(campaign) + percent_encoded(seat);
  const std::string root = options.public_url ? options.public_url->root : "/";
  return {cookie_at(request, name, "", text(root, "c/", campaign, "/")), cookie_at(request, name, "", "/")};
}

std::vector<std::string> campaigns_in(const Request& request) {
  std::vector<std::string> campaigns;
  const std::string* list = find_in(request.cookies, campaigns_name);
  std::istringstream ids(list == nullptr ? "" : *list);
  for (std::string id; campaigns.size() < limits::remembered_campaigns && std::getline(ids, id, '.');) {
    if (is_plain_id(id) && !contains(campaigns, id)) campaigns.push_back(id);
  }
  return campaigns;
}

Header campaigns_cookie(const Request& request, const std::vector<std::string>& campaigns) {
  std::string list;
  for (const std::string& id : campaigns) list += list.empty() ? id : "." + id;
  return cookie(request, campaigns_name, list, "");
}

std::string_view host_key_in(const Request& request, const Options& options) {
  const std::string* key = find_in(request.cookies, host_cookie_name(options.host_key));
  return key == nullptr ? std::string_view() : *key;
}

Header host_cookie(const Request& request, std::string_view key) {
  return cookie(request, host_cookie_name(key), key, "");
}

}  // namespace asterism::host
