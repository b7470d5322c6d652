#include "cli/urls.hpp"

#include "base/text.hpp"
#include "host/common/lan.hpp"

namespace asterism::cli {
namespace {

constexpr std::string_view url_note = "url";

std::string url_for(const std::string& address, std::uint16_t port) {
  return text("http://", address.find(':') == std::string::npos ? address : text("[", address, "]"), ":",
              port, "/");
}

}  // namespace

Urls urls_of(const std::string& listening_address, std::uint16_t port) {
  if (listening_address == "0.0.0.0" || listening_address == "::") {
    const std::optional<std::string> lan = host::lan_address();
    return {url_for(listening_address == "::" ? "::1" : "127.0.0.1", port),
            lan ? std::optional(url_for(*lan, port)) : std::nullopt};
  }
  const std::string url = url_for(listening_address, port);
  return {url, host::names_this_machine(listening_address) ? std::nullopt : std::optional(url)};
}

std::string greeting(const Urls& urls, const host::Options& options, bool hide_host_key) {
  const std::string key =
      options.open || hide_host_key ? "" : "#host=" + host::percent_encoded(options.host_key);
  std::string lines = text("Asterism is ready: ", urls.here, key, "\n");
  if (options.public_url) {
    lines += text("From anywhere:     ", options.public_url->whole(), key, "\n");
  } else if (urls.nearby) {
    lines += text("On this network:   ", *urls.nearby, key, "\n");
  } else if (!options.admission.tunnel) {
    lines +=
        "Only this machine can reach it. To let friends in, use the page This server, or add --share or "
        "--listen 0.0.0.0:8080\n";
  }
  if (hide_host_key) return lines + "For the link that makes you its host, run: asterism host-link\n";
  return lines +
         (options.open
              ? "Anyone who can reach it may create campaigns. To be its host, run: asterism host-link\n"
              : "Keep that link: it lets you create campaigns. Players get an invite of their own.\n");
}

void remember_url(const storage::DataFolder& folder, const Urls& urls, const host::Options& options) {
  const std::string url = options.public_url ? options.public_url->whole() : urls.nearby.value_or(urls.here);
  if (folder.read_note(url_note) == url) return;
  try {
    folder.write_note(url_note, url);
  } catch (const std::exception&) {
    // On a full disk the server still starts, so that people can read and export.
    folder.erase_note(url_note);
  }
}

std::string remembered_url(const storage::DataFolder& folder) {
  return folder.read_note(url_note).value_or("http://127.0.0.1:8080/");
}

}  // namespace asterism::cli
