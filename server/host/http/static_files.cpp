#include "host/http/static_files.hpp"

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "host/common/secrets.hpp"

namespace asterism::host {
namespace {

std::string type_of(const std::string& name) {
  static const std::map<std::string, std::string> types{
      {".css", "text/css; charset=utf-8"},
      {".jpg", "image/jpeg"},
      {".js", "text/javascript; charset=utf-8"},
      {".json", "application/json"},
      {".map", "application/json"},
      {".png", "image/png"},
      {".svg", "image/svg+xml"},
      {".txt", "text/plain; charset=utf-8"},
      {".webmanifest", "application/manifest+json"},
      {".webp", "image/webp"},
      {".woff", "font/woff"},
      {".woff2", "font/woff2"},
  };
  const std::string* type = find_in(types, std::filesystem::path(name).extension().string());
  return type == nullptr ? "application/octet-stream" : *type;
}

/// Empty unless it is safe in a header and in HTML.
std::string plain_host(const Request& request) {
  std::string host = lower_case(request.header("host"));
  if (host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-:") != std::string::npos) host.clear();
  return host;
}

// Older Safari does not count a WebSocket as 'self', so the page's own host is named as well. The DM's page
// posts to Discord.
Header content_policy(const Request& request) {
  const std::string host = plain_host(request);
  return {
      "Content-Security-Policy",
      text("default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; worker-src 'self'; "
           "img-src 'self' data: blob:; manifest-src 'self'; frame-src 'self'; frame-ancestors 'self'; "
           "base-uri 'self'; form-action 'self'; connect-src 'self' https://discord.com/api/v10/webhooks/",
           !host.empty() ? text(" ws://", host, " wss://", host) : "")};
}

}  // namespace

std::optional<std::string> StaticFiles::file(const std::string& name) const {
  if (options_.client_dir.empty()) {
    const std::string_view* content = find_in(*options_.client, name);
    return content == nullptr ? std::nullopt : std::optional(std::string(*content));
  }
  std::error_code too_long;
  if (!std::filesystem::is_regular_file(options_.client_dir / name, too_long)) return std::nullopt;
  std::ostringstream content;
  content << std::ifstream(options_.client_dir / name, std::ios::binary).rdbuf();
  return content.str();
}

std::string StaticFiles::build() const {
  // The page names every other file by its hash.
  return version_of(options_.version + file("index.html").value_or(""));
}

Response StaticFiles::page(const Request& request, std::string_view way_to_root) const {
  std::optional<std::string> html = file("index.html");
  require(html.has_value(), Code::not_found,
          "This build holds no web client. Run `npm run build`, then serve with --client-dir build/client.");
  // The page then finds its files under any prefix, and at one address for all campaigns, so they stay
  // cached.
  constexpr std::string_view base = R"(<base href="./")";
  if (const std::size_t at = html->find(base); at != std::string::npos) {
    html->replace(at, base.size(), text(R"(<base href=")", way_to_root, "\""));
  }
  // Chat apps fetch a link's picture only from a whole address.
  constexpr std::string_view picture = R"(property="og:image" content=")";
  if (const std::size_t at = html->find(picture); at != std::string::npos) {
    html->insert(at + picture.size(),
                 options_.public_url && request.root
                     ? options_.public_url->whole()
                     : text(request.secure ? "https://" : "http://", plain_host(request), "/"));
  }
  return {
      200,
      {{"Content-Type", "text/html; charset=utf-8"}, {"Cache-Control", "no-cache"}, content_policy(request)},
      std::move(*html)};
}

Response StaticFiles::asset(const Request& request) const {
  const std::string name = text("assets/", request.part("file"));
  Response response{200,
                    {{"Content-Type", type_of(name)},
                     {"Cache-Control", "public, max-age=31536000, immutable"},
                     {"Vary", "Accept-Encoding"},
                     content_policy(request)}};
  std::optional<std::string> content;
  for (const auto& [encoding, suffix] : {std::pair("br", ".br"), std::pair("gzip", ".gz")}) {
    if (content || request.header("accept-encoding").find(encoding) == std::string_view::npos) continue;
    content = file(name + suffix);
    if (content) response.headers.push_back({"Content-Encoding", encoding});
  }
  if (!content) content = file(name);
  require(content.has_value(), Code::not_found, "There is no such file. Reload the page.");
  response.body = std::move(*content);
  return response;
}

}  // namespace asterism::host
