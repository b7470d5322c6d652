// Every type that can be on disk is in a fixture: a release's export, or else a line of entries.jsonl.
#include <doctest/doctest.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <nlohmann/json.hpp>
#include <sstream>

#include "archive/stored.hpp"
#include "base/text.hpp"
#include "simulation/moves.hpp"
#include "support/types.hpp"

namespace asterism {
namespace {

constexpr const char* entries_file = "tests/server/fixtures/entries.jsonl";

/// Lines, as an export has them.
std::string kept_lines() {
  const std::string command = text("gzip -dc tests/server/fixtures/*/export.jsonl.gz && cat ", entries_file);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> output(::popen(command.c_str(), "r"), ::pclose);
  std::string lines;
  for (int letter = 0; (letter = std::fgetc(output.get())) != EOF;) lines += static_cast<char>(letter);
  return lines;
}

bool holds_type(const std::string& stored, std::string_view type) {
  return stored.find(text(R"("type":")", type, "\"")) != std::string::npos;
}

std::vector<std::string_view> types_not_kept() {
  const std::string kept = kept_lines();
  std::vector<std::string_view> missing = types_in<Event>();
  for (const std::string_view type : types_in<News>()) missing.push_back(type);
  std::erase_if(missing, [&](std::string_view type) { return holds_type(kept, type); });
  return missing;
}

/// Appends the first entry of random play that holds each type which no fixture does.
void keep_new_entries() {
  std::vector<std::string_view> missing = types_not_kept();
  std::ofstream file(entries_file, std::ios::app);
  for (std::uint64_t seed = 1; seed <= 100 && !missing.empty(); ++seed) {
    TestTable table = random_table(seed);
    SeededChance luck(~seed);
    for (int step = 0; step < 1000; ++step) {
      between_moves(table, luck);
      const Move move = random_move(table.state, luck);
      table.answer(move.seat, move.command);
    }
    for (const LogEntry& entry : table.records.log) {
      const std::string stored = to_stored(entry);
      if (std::erase_if(missing, [&](std::string_view type) { return holds_type(stored, type); }) > 0)
        file << R"({"entry":)" << stored << "}\n";
    }
  }
}

}  // namespace

// If this fails, build the target `generated`. If that fails, have steering.cpp reach the type.
TEST_CASE("the fixtures that every build must open hold every type of event and of news") {
  if (std::getenv("KEEP_NEW_ENTRIES") != nullptr) keep_new_entries();
  for (const std::string_view type : types_not_kept()) FAIL_CHECK("No fixture holds ", std::string(type));
}

// A line of a type that was never released may be deleted and generated again. Any other must stay.
TEST_CASE("every entry of the fixtures reads back whole, though it may have gained members") {
  std::istringstream lines(kept_lines());
  int entries = 0;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(R"({"entry":)")) continue;
    INFO(line.substr(0, 300));
    const nlohmann::json kept = nlohmann::json::parse(line).at("entry");
    const auto again = nlohmann::json::parse(to_stored(from_stored<LogEntry>(kept.dump())));
    for (const nlohmann::json& change : nlohmann::json::diff(kept, again))
      CHECK_MESSAGE((change.at("op") == "add"), change.dump());
    ++entries;
  }
  CHECK(entries > 200);
}

}  // namespace asterism
