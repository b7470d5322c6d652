#include <doctest/doctest.h>

#include <cstdio>
#include <memory>

#include "base/text.hpp"
#include "campaign/entry.hpp"
#include "support/types.hpp"

namespace asterism {
namespace {

std::string kept_exports() {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> unzipped(
      ::popen("gzip -dc tests/server/fixtures/*/export.jsonl.gz", "r"), ::pclose);
  std::string exports;
  for (int letter = 0; (letter = std::fgetc(unzipped.get())) != EOF;) exports += static_cast<char>(letter);
  return exports;
}

}  // namespace

// If this fails, use the new type in tests/server/support/tour.mjs, and see tests/server/fixtures/make.mjs.
TEST_CASE("the fixtures that every build must open hold every type of event and of news") {
  const std::string exports = kept_exports();
  for (const auto& types : {types_in<Event>(), types_in<News>()}) {
    for (const std::string_view type : types) {
      INFO(std::string(type));
      CHECK((exports.find(text(R"("type":")", type, "\"")) != std::string::npos));
    }
  }
}

}  // namespace asterism
