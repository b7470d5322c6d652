// The layout of docs/architecture.md, held against what each file really includes.
#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace asterism {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string>;

Names operator+(Names left, const Names& right) {
  left.insert(right.begin(), right.end());
  return left;
}

/// Both are as an include would name them: "games/magic/game.hpp", "protocol/frames.hpp", "sodium.h".
struct Include {
  fs::path by;
  fs::path of;
};

struct Tree {
  std::vector<Include> includes;  ///< but for the standard library's, which have no suffix
  std::map<fs::path, int> files_in;
  Names answering_queries;
};

Tree read_tree() {
  constexpr std::string_view directive = "#include ";
  Tree tree;
  for (const fs::path root : {"server", "protocol"}) {
    for (const fs::directory_entry& file : fs::recursive_directory_iterator(root)) {
      if (!file.is_regular_file()) continue;
      const fs::path name = root == "server" ? file.path().lexically_relative(root) : file.path();
      ++tree.files_in[name.parent_path()];
      std::ifstream source(file.path());
      for (std::string line; std::getline(source, line);) {
        if (name.extension() == ".cpp" && line.find(" answer(const Viewer") != std::string::npos)
          tree.answering_queries.insert(name.filename().string());
        if (!line.starts_with(directive)) continue;
        const std::size_t start = directive.size() + 1;
        const fs::path included = line.substr(start, line.find_first_of("\">", start) - start);
        if (included.has_extension()) tree.includes.push_back({name, included});
      }
    }
  }
  REQUIRE(!tree.includes.empty());
  return tree;
}

bool is_under(const fs::path& file, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first == folder.end();
}

/// Each folder includes only itself and what its row names.
void check_includes(const std::map<std::string, Names>& allowed) {
  for (const Include& include : read_tree().includes) {
    for (const auto& row : allowed) {
      if (!is_under(include.by, row.first)) continue;
      const Names names = row.second + Names{row.first, "boost/container"};
      const auto covers = [&](const std::string& name) { return is_under(include.of, name); };
      INFO(include.by.string(), " includes ", include.of.string());
      CHECK(std::any_of(names.begin(), names.end(), covers));
    }
  }
}

/// The folders that lie on a cycle, or lead to one. Within a folder, its own files count as one more
/// subfolder.
Names tangled_folders(const std::vector<Include>& includes) {
  std::map<std::string, Names> uses;
  for (const Include& include : includes) {
    if (include.of.extension() == ".h") continue;  // the system's <net/if.h> is not of our net/
    const fs::path from = include.by.parent_path() / "*";
    const fs::path to = include.of.parent_path() / "*";
    const auto [user, used] = std::mismatch(from.begin(), from.end(), to.begin(), to.end());
    fs::path shared;
    for (auto step = from.begin(); step != user; ++step) shared /= *step;
    if (user != from.end()) uses[(shared / *user).string()].insert((shared / *used).string());
  }
  const auto is_left = [&](const std::string& folder) { return uses.contains(folder); };
  const auto is_leaf = [&](const auto& row) {
    return std::none_of(row.second.begin(), row.second.end(), is_left);
  };
  while (std::erase_if(uses, is_leaf) > 0) continue;

  Names tangled;
  for (const auto& row : uses) tangled.insert(row.first);
  return tangled;
}

const Names table{"base", "cards", "table"};
const Names rules = table + Names{"games", "campaign"};
const Names platform{"system", "spdlog"};

}  // namespace

TEST_CASE("the rules include only the rules below them: no Asio, SQLite, JSON or clock") {
  check_includes({{"base", {"unicode", "xxhash.h", "boost/iterator"}},
                  {"cards", {"base"}},
                  {"table", table},
                  {"games/blackjack", table},
                  {"games/fight", table},
                  {"games/magic", table + Names{"games/blackjack", "games/fight"}},
                  {"campaign", rules}});
}

TEST_CASE("the protocol cannot reach the stored form, and SQLite and sockets each stay in one folder") {
  check_includes(
      {{"json", {"base", "boost"}},
       {"spreadsheets",
        {"base", "cards", "table/core/sheet.hpp", "games/magic/spells", "games/blackjack/deck/plan.hpp",
         "json", "compact_enc_det", "unicode", "pugixml.hpp", "md4c.h", "md4c-html.h"}},
       {"archive", rules + Names{"json", "sodium.h"}},
       {"storage", platform + Names{"base", "SQLiteCpp", "sqlite3.h", "sodium.h"}},
       {"protocol", rules + Names{"json", "spreadsheets", "nlohmann", "boost"}},
       {"host", rules + platform +
                    Names{"json", "spreadsheets", "archive", "storage", "protocol", "sodium.h", "boost"}},
       {"net", {"host/http/transport.hpp", "boost", "system"}}});
}

TEST_CASE("no folder includes one that includes it back, at any depth") {
  std::vector<Include> includes = read_tree().includes;
  for (const std::string& folder : tangled_folders(includes)) FAIL_CHECK(folder);

  includes.push_back({"games/magic/hands/rules.cpp", "games/magic/casting/commands.hpp"});
  CHECK(tangled_folders(includes).contains("games/magic/hands"));
}

TEST_CASE("only the list of games, magic's checks and a deck's spreadsheet know of Tarot Blackjack") {
  Names users;
  for (const Include& include : read_tree().includes) {
    if (is_under(include.of, "games/blackjack") && !is_under(include.by, "games/blackjack"))
      users.insert(include.by.generic_string());
  }
  CHECK(users == Names{"campaign/games.hpp", "games/magic/casting/tarot_checks.cpp",
                       "host/routes/test_deck_routes.cpp", "spreadsheets/decks/deck_sheet.hpp"});
}

TEST_CASE("queries are answered only in files named view*") {
  const Names files = read_tree().answering_queries;
  REQUIRE(!files.empty());
  for (const std::string& file : files) CHECK_MESSAGE(file.starts_with("view"), file);
}

TEST_CASE("no folder holds more than 30 files") {
  for (const auto& row : read_tree().files_in) CHECK_MESSAGE(row.second <= 30, row.first.string());
}

}  // namespace asterism
