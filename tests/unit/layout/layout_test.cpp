// The arrows of docs/architecture.md, held against what each folder really includes.
#include <doctest/doctest.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <string>

namespace asterism {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

Names operator+(Names left, const Names& right) {
  left.insert(right.begin(), right.end());
  return left;
}

/// The first part of each name that a folder includes, such as "tarot" or "boost". The standard library's
/// headers, which have neither a folder nor a suffix, are left out, as are Boost's containers.
Names included_by(const fs::path& folder) {
  constexpr std::string_view directive = "#include ";
  Names names;
  for (const fs::directory_entry& file : fs::recursive_directory_iterator(folder)) {
    std::ifstream source(file.path());
    for (std::string line; std::getline(source, line);) {
      const std::size_t end = line.find_first_of("/.");
      if (!line.starts_with(directive) || end > line.find_first_of("\">", directive.size() + 1)) continue;
      if (line.starts_with("#include <boost/container/")) continue;
      names.insert(line.substr(directive.size() + 1, end - directive.size() - 1));
    }
  }
  REQUIRE(!names.empty());
  return names;
}

void check_includes(const std::map<std::string, Names>& allowed) {
  for (const auto& row : allowed) {
    const fs::path folder = row.first;
    for (const std::string& name : included_by(folder)) {
      INFO(row.first, " includes ", name);
      CHECK((name == folder.filename() || row.second.contains(name)));
    }
  }
}

const Names cards{"base", "tarot"};
const Names rules = cards + Names{"blackjack", "spells", "magic", "campaign"};
const Names platform{"arpa", "fcntl", "ifaddrs", "net", "sys", "unistd", "spdlog"};

}  // namespace

TEST_CASE("the rules include only the standard library and the rules below them: no Asio, SQLite or JSON") {
  check_includes({{"server/base", {}},
                  {"server/tarot", cards},
                  {"server/blackjack", cards},
                  {"server/spells", cards},
                  {"server/magic", cards + Names{"spells"}},
                  {"server/campaign", rules}});
}

TEST_CASE("the protocol cannot reach the stored form, and SQLite and sockets each stay in one folder") {
  check_includes({{"server/json", {"base", "nlohmann"}},
                  {"server/spreadsheets", cards + Names{"spells", "json"}},
                  {"server/archive", rules + Names{"json", "sodium"}},
                  {"server/storage", platform + Names{"base", "SQLiteCpp", "sqlite3", "sodium"}},
                  {"protocol", rules + Names{"json", "spreadsheets", "nlohmann", "boost"}},
                  {"server/host",
                   rules + platform +
                       Names{"json", "spreadsheets", "archive", "storage", "protocol", "sodium", "boost"}},
                  {"server/net", {"host", "boost"}}});
}

}  // namespace asterism
