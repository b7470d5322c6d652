#include "storage/reader.hpp"

#include <algorithm>

#include "base/refusal.hpp"
#include "storage/database/connection.hpp"
#include "storage/database/contents.hpp"
#include "storage/database/log.hpp"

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

/// The text in one column, if the next says that it matches its checksum.
std::string checked_text(const Rows& rows, int column) {
  require(rows.integer(column + 1) != 0, Code::damaged,
          "Part of this campaign is damaged on the server's disk. Its host can repair it from a backup.");
  return rows.text(column);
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
      "SELECT entries, log_bytes, receipts, state, checksum = checksum(entries, log_bytes, receipts, state) "
      "FROM snapshots WHERE campaign = ?",
      campaign);
  if (!rows.next()) return std::nullopt;
  return Snapshot{rows.integer(0), rows.integer(1), rows.text(2), checked_text(rows, 3)};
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
    found.push_back({rows.integer(0), rows.text(1), checked_text(rows, 2)});
  }
  return found;
}

void Reader::entries_before(CampaignRow campaign, std::int64_t before,
                            const std::function<bool(const std::string&)>& visit) {
  // A stretch at a time, so that `visit` may read too, and a long search holds no query open.
  for (; before > 1; before = log::start_of_stretch(before - 1)) {
    std::vector<std::string> bodies;
    for (Rows rows = log::stretch_from(*connection_, campaign, log::start_of_stretch(before - 1));
         rows.next() && rows.integer(0) < before;) {
      if (rows.integer(3) != 0) bodies.push_back(rows.text(2));
    }
    if (!std::all_of(bodies.rbegin(), bodies.rend(), visit)) return;
  }
}

std::optional<std::string> Reader::entry(CampaignRow campaign, std::int64_t number) {
  Rows rows = log::stretch_from(*connection_, campaign, number);
  if (!rows.next() || rows.integer(0) != number) return std::nullopt;
  return checked_text(rows, 2);
}

std::optional<std::int64_t> Reader::number_of_entry(CampaignRow campaign, const Token& id) {
  const std::int64_t length = log::length(*connection_, campaign);
  for (std::int64_t start = log::start_of_stretch(length); start > 0; start -= log::entries_in_stretch) {
    for (Rows rows = log::stretch_from(*connection_, campaign, start); rows.next();) {
      if (Token(rows.text(1)) == id) return rows.integer(0);
    }
  }
  return std::nullopt;
}

std::vector<std::string> Reader::documents(CampaignRow campaign, const std::string& prefix) {
  const std::string beyond = prefix + '\xff';  // no UTF-8 text holds this byte
  std::vector<std::string> found;
  Rows rows = log::documents_between(*connection_, campaign, prefix, beyond);
  while (rows.next()) found.push_back(checked_text(rows, 0));
  return found;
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
