#include "storage/reader.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

#include "base/refusal.hpp"
#include "storage/database/connection.hpp"
#include "storage/database/contents.hpp"
#include "storage/database/log.hpp"
#include "storage/database/search_index.hpp"

namespace asterism::storage {
namespace {

Campaign campaign_in(const Rows& rows) {
  return {CampaignRow{rows.integer(0)}, rows.text(1), rows.text(2), rows.text(3), rows.text(4), rows.text(5)};
}

std::vector<Campaign> campaigns_in(Rows rows) {
  std::vector<Campaign> found;
  while (rows.next()) found.push_back(campaign_in(rows));
  return found;
}

void require_sound(bool sound) {
  require(sound, Code::damaged,
          "Part of this campaign is damaged on the server's disk. Its host can repair it from a backup.");
}

/// The text in one column, if the next says that it matches its checksum.
std::string checked_text(const Rows& rows, int column) {
  require_sound(rows.integer(column + 1) != 0);
  return rows.text(column);
}

constexpr std::int64_t any_row = std::numeric_limits<std::int64_t>::max();

/// Or a later one, if the log is damaged there.
std::int64_t row_of(Connection& connection, CampaignRow campaign, std::int64_t number) {
  Rows rows = log::stretch_from(connection, campaign, number);
  return rows.next() ? rows.integer(4) : any_row;
}

}  // namespace

Reader::Reader(const std::filesystem::path& database)
    : connection_(std::make_unique<Connection>(database, Connection::Mode::read)) {}

Reader::~Reader() = default;

std::vector<Campaign> Reader::campaigns() {
  return campaigns_in(connection_->query(
      "SELECT row, id, name, player_invite, spectator_invite, date(created_at, 'unixepoch') FROM campaigns "
      "WHERE NOT hidden ORDER BY row"));
}

std::vector<Campaign> Reader::campaigns_to_replay() {
  return campaigns_in(connection_->query(
      "SELECT row, id, name, player_invite, spectator_invite, date(created_at, 'unixepoch') FROM campaigns "
      "WHERE needs_replay AND NOT hidden ORDER BY row"));
}

std::vector<Campaign> Reader::damaged_campaigns() {
  return find_damage(*connection_);
}

std::vector<CampaignRow> Reader::hidden_campaigns() {
  std::vector<CampaignRow> found;
  Rows rows = connection_->query("SELECT row FROM campaigns WHERE hidden");
  while (rows.next()) found.push_back(CampaignRow{rows.integer(0)});
  return found;
}

std::optional<Campaign> Reader::campaign(const std::string& id) {
  Rows rows = connection_->query(
      "SELECT row, id, name, player_invite, spectator_invite, date(created_at, 'unixepoch') FROM campaigns "
      "WHERE id = ? AND NOT hidden",
      id);
  if (!rows.next()) return std::nullopt;
  return campaign_in(rows);
}

std::string Reader::discord_link(CampaignRow campaign) {
  Rows rows = connection_->query("SELECT discord_link FROM campaigns WHERE row = ?", campaign);
  return rows.next() ? rows.text(0) : "";
}

std::optional<Snapshot> Reader::snapshot(CampaignRow campaign) {
  Rows rows = connection_->query(
      R"(
    SELECT entries, log_bytes, receipts, state, allowances,
      checksum = checksum(entries, log_bytes, receipts, state, allowances)
    FROM snapshots WHERE campaign = ?)",
      campaign);
  if (!rows.next()) return std::nullopt;
  return Snapshot{rows.integer(0), rows.integer(1), rows.text(2), rows.text(3), checked_text(rows, 4)};
}

std::vector<KeyRow> Reader::keys(CampaignRow campaign) {
  std::vector<KeyRow> found;
  Rows rows = connection_->query("SELECT hash, seat FROM keys WHERE campaign = ?", campaign);
  while (rows.next()) found.push_back({rows.text(0), rows.text(1)});
  return found;
}

std::int64_t Reader::length(CampaignRow campaign) {
  return log::length(*connection_, campaign);
}

std::vector<EntryRow> Reader::entries_after(CampaignRow campaign, std::int64_t after) {
  constexpr std::size_t enough_bytes = std::size_t{256} * 1024;
  std::vector<EntryRow> found;
  Rows rows = log::stretch_from(*connection_, campaign, after + 1);
  for (std::size_t bytes = 0; bytes < enough_bytes && rows.next(); bytes += found.back().body.size() + 1) {
    found.push_back({rows.integer(0), rows.text(1), checked_text(rows, 2), rows.integer(4)});
  }
  return found;
}

bool Reader::entries_between(CampaignRow campaign, std::int64_t after, std::int64_t before,
                             const Visit& visit) {
  // A stretch at a time, so that `visit` may read too, and a long search holds no query open.
  while (before > after + 1) {
    const std::int64_t first = std::max(log::start_of_stretch(before - 1), after + 1);
    std::vector<std::string> bodies;
    for (Rows rows = log::stretch_from(*connection_, campaign, first);
         rows.next() && rows.integer(0) < before;) {
      if (rows.integer(3) != 0) bodies.push_back(rows.text(2));
    }
    if (!std::all_of(bodies.rbegin(), bodies.rend(), visit)) return false;
    before = first;
  }
  return true;
}

void Reader::entries_before(CampaignRow campaign, std::int64_t before, const Visit& visit) {
  entries_between(campaign, 0, before, visit);
}

std::int64_t Reader::entries_indexed(CampaignRow campaign) {
  return search_index::length(*connection_, campaign);
}

void Reader::search_before(CampaignRow campaign, std::int64_t before, const std::vector<Terms>& wanted,
                           const Visit& visit) {
  const std::int64_t indexed = std::min(entries_indexed(campaign), before - 1);
  if (!entries_between(campaign, indexed, before, visit) || indexed <= 0) return;
  require_sound(search_index::search(*connection_, campaign, wanted, row_of(*connection_, campaign, indexed),
                                     [&](const search_index::Match& match) {
                                       return match.number > indexed || !match.body || visit(*match.body);
                                     }));
}

std::optional<std::string> Reader::entry(CampaignRow campaign, std::int64_t number) {
  Rows rows = log::stretch_from(*connection_, campaign, number);
  if (!rows.next() || rows.integer(0) != number) return std::nullopt;
  return checked_text(rows, 2);
}

std::optional<std::int64_t> Reader::number_of_entry(CampaignRow campaign, const Token& id,
                                                    const std::string& its_term) {
  const std::int64_t indexed = entries_indexed(campaign);
  std::optional<std::int64_t> found;
  const auto take_first = [&](const search_index::Match& match) {
    found = match.number;
    return false;
  };
  if (indexed > 0)
    require_sound(search_index::search(*connection_, campaign, {{its_term}}, any_row, take_first));
  if (found) return found;
  for (std::int64_t start = log::start_of_stretch(log::length(*connection_, campaign));
       start >= log::start_of_stretch(indexed + 1); start -= log::entries_in_stretch) {
    for (Rows rows = log::stretch_from(*connection_, campaign, start); rows.next();) {
      if (Token(rows.text(1)) == id) return rows.integer(0);
    }
  }
  return std::nullopt;
}

std::shared_ptr<void> Reader::hold_still() {
  connection_->run("BEGIN");
  return {connection_.get(), [](Connection* held) { held->roll_back(); }};
}

std::vector<DocumentRow> Reader::unindexed_documents(CampaignRow campaign) {
  std::vector<DocumentRow> found;
  for (Rows rows = log::unindexed_documents(*connection_, campaign); rows.next();)
    found.push_back({rows.text(0), rows.integer(1)});
  return found;
}

std::vector<DocumentRow> Reader::documents(CampaignRow campaign, const std::vector<DocumentRow>& unindexed,
                                           const std::string& prefix) {
  const std::string beyond = prefix + '\xff';  // no UTF-8 text holds this byte
  std::vector<DocumentRow> found;
  for (Rows rows = log::indexed_documents(*connection_, campaign, prefix, beyond); rows.next();)
    found.push_back({rows.text(0), rows.integer(1)});
  const std::ptrdiff_t indexed = std::ssize(found);
  std::copy_if(unindexed.begin(), unindexed.end(), std::back_inserter(found),
               [&](const DocumentRow& place) { return place.key.starts_with(prefix); });
  std::sort(found.begin() + indexed, found.end());
  std::inplace_merge(found.begin(), found.begin() + indexed, found.end());
  // From the back, so that the latest stays.
  const auto same_key = [](const DocumentRow& one, const DocumentRow& other) { return one.key == other.key; };
  found.erase(found.begin(), std::unique(found.rbegin(), found.rend(), same_key).base());
  return found;
}

void Reader::documents_back(CampaignRow campaign, const std::vector<DocumentRow>& unindexed,
                            const std::string& folder, const std::function<bool(const DocumentRow&)>& visit) {
  for (const DocumentRow& place : unindexed) {
    if (place.key.starts_with(folder) && !visit(place)) return;
  }
  // They may have been indexed since.
  const std::int64_t visited = unindexed.empty() ? any_row : unindexed.back().row;
  for (Rows rows = log::indexed_documents_in(*connection_, campaign, folder); rows.next();) {
    if (rows.integer(1) < visited && !visit({rows.text(0), rows.integer(1)})) return;
  }
}

std::string Reader::document(const DocumentRow& place) {
  Rows rows = log::document(*connection_, place);
  require_sound(rows.next());
  return checked_text(rows, 0);
}

std::vector<ArtRow> Reader::art(CampaignRow campaign) {
  std::vector<ArtRow> found;
  Rows rows = connection_->query(
      "SELECT card, version, length(image) FROM art WHERE campaign = ? ORDER BY card", campaign);
  while (rows.next()) found.push_back({rows.text(0), rows.text(1), rows.integer(2)});
  return found;
}

std::optional<std::string> Reader::image(CampaignRow campaign, const std::string& card) {
  Rows rows = connection_->query(
      "SELECT image, checksum = checksum(card, image) FROM art WHERE campaign = ? AND card = ?", campaign,
      card);
  if (!rows.next()) return std::nullopt;
  return checked_text(rows, 0);
}

std::shared_ptr<Reader> ReaderPool::borrow() {
  std::unique_ptr<Reader> reader;
  if (const std::lock_guard lock(mutex_); !idle_.empty()) {
    reader = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!reader) reader = std::make_unique<Reader>(database_);
  return {reader.release(), [this](Reader* returned) {
            const std::lock_guard lock(mutex_);
            idle_.emplace_back(returned);
          }};
}

}  // namespace asterism::storage
