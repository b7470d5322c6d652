// The web client's files: from inside the binary, or from a folder while working on them.
#pragma once

#include <optional>
#include <string>

#include "host/common/options.hpp"
#include "host/http/request.hpp"

namespace asterism::host {

class StaticFiles {
 public:
  explicit StaticFiles(const Options& options) : options_(options) {}

  /// Changes whenever the client or the server's version does.
  std::string build() const;

  /// The one page. `way_to_root` leads from its address to the site's: "./" or "../../".
  Response page(const Request& request, std::string_view way_to_root) const;
  Response asset(const Request& request) const;

 private:
  std::optional<std::string> file(const std::string& name) const;

  const Options& options_;
};

}  // namespace asterism::host
