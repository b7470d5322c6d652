#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>
#include <future>
#include <map>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "storage/backup.hpp"
#include "storage/database/connection.hpp"
#include "storage/reader.hpp"
#include "storage/startup.hpp"
#include "storage/writer.hpp"

namespace asterism::storage {
namespace {

namespace fs = std::filesystem;

struct Scratch {
  Scratch() { folder.lock(); }
  ~Scratch() { fs::remove_all(folder.root()); }

  static fs::path new_folder() {
    std::string name = (fs::temp_directory_path() / "asterism-test-XXXXXX").string();
    return mkdtemp(name.data());
  }

  Writer writer() {
    return {folder, [](const std::function<void()>& task) { task(); }, [this](Commit) { ++commits; }};
  }

  CampaignRow add_campaign(const std::string& id) {
    CampaignRow row{};
    writer().commit_and_wait([&](Transaction& to) { to.reveal(row = to.add_campaign({.id = id})); });
    return row;
  }

  std::string bytes_of_database() const {
    std::ostringstream bytes;
    bytes << std::ifstream(folder.database()).rdbuf();
    return bytes.str();
  }

  DataFolder folder{new_folder()};
  int commits = 0;
};

struct Migrated : Scratch {
  Migrated() { prepare_database(folder); }
};

EmbeddedFiles migrations_and(std::string_view sql) {
  EmbeddedFiles files = embedded_migrations();
  files["999_later.sql"] = sql;
  return files;
}

TEST_CASE_FIXTURE(Migrated, "an upgrade first backs up the database as it was") {
  add_campaign("s1-kept");
  const EmbeddedFiles later = migrations_and("CREATE TABLE later (x INTEGER);");
  prepare_database(folder, later);

  CHECK(inspect(folder.database(), Inspection::every_page, later) == later.size());
  const fs::path backup = folder.backups() / ("before-version-" + std::to_string(later.size()) + ".db");
  CHECK(inspect(backup, Inspection::every_page) == embedded_migrations().size());
  CHECK(Reader(backup).campaign("s1-kept"));
}

TEST_CASE_FIXTURE(Migrated, "an upgrade that fails halfway changes nothing") {
  add_campaign("s1-kept");
  CHECK_THROWS(prepare_database(folder, migrations_and("DELETE FROM campaigns; SELECT no_such_function();")));
  CHECK(inspect(folder.database(), Inspection::every_page) == embedded_migrations().size());
  CHECK(Reader(folder.database()).campaign("s1-kept"));
}

TEST_CASE_FIXTURE(Scratch, "a database from a newer build is refused untouched") {
  prepare_database(folder, migrations_and("CREATE TABLE later (x INTEGER);"));
  const std::string before = bytes_of_database();
  CHECK_THROWS(prepare_database(folder));
  CHECK(bytes_of_database() == before);
}

TEST_CASE_FIXTURE(Migrated,
                  "a year of backups leaves the last days, and one for each recent week and month") {
  using namespace std::chrono;
  for (Day day = 2030y / January / 1; day <= Day(2030y / December / 18); day += days(1)) {
    std::ofstream(dated_backup(folder, "daily", day)) << "a backup";
    rotate_backups(folder, "daily", day, 3);
  }
  std::set<std::string> kept;
  for (const fs::path& file : list_backups(folder)) kept.insert(file.stem().string().substr(11));
  CHECK(kept == std::set<std::string>{"07-31", "08-31", "09-30", "10-31", "11-24", "11-30", "12-01", "12-08",
                                      "12-15", "12-16", "12-17", "12-18"});
}

TEST_CASE_FIXTURE(Migrated, "the checksum never changes, since it is stored") {
  // The XXH3 of "tower", seeded with that of "7", as xxHash 0.8.1 gives it.
  const std::int64_t sum = open_at_rest(folder.database()).integer("SELECT checksum(7, 'tower')");
  CHECK(static_cast<std::uint64_t>(sum) == 0x8fb886b873b94a6eU);
}

TEST_CASE_FIXTURE(Migrated, "writes that wait together commit together, and a faulty one fails alone") {
  const CampaignRow row = add_campaign("s1-busy");
  std::vector<Outcome> outcomes;
  commits = 0;
  {
    Writer busy = writer();
    std::promise<void> begun;
    std::promise<void> released;
    busy.submit(
        [&](Transaction&) {
          begun.set_value();
          released.get_future().wait();
        },
        [](Outcome) {});
    begun.get_future().wait();
    for (const int number : {1, 2, 2, 3}) {
      busy.submit(
          [=](Transaction& to) {
            to.append(row, {number, "id", "body"});
          },
          [&](Outcome outcome) { outcomes.push_back(outcome); });
    }
    released.set_value();
    busy.commit_and_wait([](Transaction&) {});
  }
  CHECK(outcomes == std::vector{Outcome::saved, Outcome::saved, Outcome::failed, Outcome::saved});
  CHECK(commits <= 3);
  CHECK(Reader(folder.database()).entries_after(row, 0).size() == 3);
}

std::vector<std::string> bodies_under(Reader& reader, CampaignRow row, const std::string& prefix) {
  std::vector<std::string> bodies;
  for (const DocumentRow& place : reader.documents(row, reader.unindexed_documents(row), prefix))
    bodies.push_back(reader.document(place));
  return bodies;
}

TEST_CASE_FIXTURE(Migrated, "the log reads backwards from any entry, and documents by prefix") {
  const CampaignRow row = add_campaign("s1-long");
  const CampaignRow other = add_campaign("s1-other");
  writer().commit_and_wait([&](Transaction& to) {
    for (int number = 1; number <= 200; ++number) {
      to.append(row, {number, "e" + std::to_string(number), std::to_string(number)});
      to.append(other, {number, "x", "another campaign's"});
    }
    for (const char* key : {"journal/a/1", "journal/a/é", "journal/b/1"}) to.put_document(row, key, key);
    to.put_document(row, "journal/a/1", "rewritten");
  });

  Reader reader(folder.database());
  int expected = 149;
  reader.entries_before(row, reader.number_of_entry(row, "e150", "").value(), [&](const std::string& body) {
    CHECK(body == std::to_string(expected--));
    return true;
  });
  CHECK(expected == 0);
  CHECK_FALSE(reader.number_of_entry(row, "x", ""));
  CHECK(bodies_under(reader, row, "journal/a/") == std::vector<std::string>{"rewritten", "journal/a/é"});
}

TEST_CASE_FIXTURE(Migrated, "a reader that is held still sees one moment, until it is let go") {
  const CampaignRow row = add_campaign("s1-still");
  const auto put = [&](const char* body) {
    writer().commit_and_wait([&](Transaction& to) {
      to.put_document(row, "page/1", body);
      to.index_documents(row);
    });
  };
  put("first");
  Reader reader(folder.database());
  std::shared_ptr<void> held = reader.hold_still();
  CHECK(bodies_under(reader, row, "page/") == std::vector<std::string>{"first"});
  put("second");
  CHECK(bodies_under(reader, row, "page/") == std::vector<std::string>{"first"});
  held.reset();
  CHECK(bodies_under(reader, row, "page/") == std::vector<std::string>{"second"});
}

TEST_CASE_FIXTURE(Migrated,
                  "every entry and document is found, and purged, wherever the log ends in its stretch") {
  const CampaignRow kept = add_campaign("s1-kept");
  int kept_length = 0;
  for (const int length : {0, 1, 63, 64, 65, 128, 450}) {
    const CampaignRow row = add_campaign(text("s1-", length));
    writer().commit_and_wait([&](Transaction& to) {
      for (int number = 1; number <= length; ++number) {
        to.append(row, {number, text("e", number), text(number)});
        to.put_document(row, text("page/", number % 100), text(number));
        if (number % 60 == 0) to.index_documents(row);
        to.append(kept, {++kept_length, "x", "kept"});
        to.put_document(kept, text("page/", kept_length), "kept");
      }
    });

    Reader reader(folder.database());
    int read = 0;
    for (std::vector<EntryRow> rows; !(rows = reader.entries_after(row, read)).empty();) {
      for (const EntryRow& entry : rows) REQUIRE(entry.body == text(++read));
    }
    CHECK(read == length);
    for (int number = 1; number <= length; ++number) {
      REQUIRE(reader.entry(row, number) == text(number));
      REQUIRE(reader.number_of_entry(row, text("e", number), "") == number);
    }
    CHECK_FALSE(reader.entry(row, length + 1));
    reader.entries_before(row, length + 1, [&](const std::string& body) { return body == text(read--); });
    CHECK(read == 0);
    std::map<std::string, std::string> latest;
    for (int number = 1; number <= length; ++number) latest[text(number % 100)] = text(number);
    std::vector<std::string> bodies;
    bodies.reserve(latest.size());
    for (const auto& [key, body] : latest) bodies.push_back(body);
    CHECK(bodies_under(reader, row, "page/") == bodies);
    int newest = length;
    reader.documents_back(row, reader.unindexed_documents(row), "page/",
                          [&](const DocumentRow& place) { return reader.document(place) == text(newest--); });
    CHECK(newest == 0);
    CHECK(reader.damaged_campaigns().empty());

    writer().commit_and_wait([&](Transaction& to) {
      while (to.purge_some(row)) continue;
    });
    for (const int number : {1, 64, length}) CHECK_FALSE(reader.entry(row, number));
    CHECK(bodies_under(reader, row, "").empty());
    CHECK(reader.entry(kept, kept_length).has_value() == (kept_length > 0));
    CHECK(std::ssize(bodies_under(reader, kept, "")) == kept_length);
  }
}

}  // namespace
}  // namespace asterism::storage
