#include "storage/salvage.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "storage/database/log.hpp"
#include "storage/database/schema.hpp"
#include "storage/draft.hpp"

namespace asterism::storage {

Salvage::Salvage(const std::filesystem::path& file, const std::string& campaign)
    : connection_(std::make_unique<Connection>(open_at_rest(file))) {
  if (const std::size_t version = inspect(file, Inspection::brief); version < embedded_migrations().size()) {
    upgraded_ = std::make_unique<Draft>(*connection_, file);
    upgrade(upgraded_->path(), version);
    connection_ = std::make_unique<Connection>(open_at_rest(upgraded_->path()));
  }
  campaign_ =
      CampaignRow{connection_->integer("SELECT row FROM campaigns WHERE id = ? AND NOT hidden", campaign)};
  length_ = log::length(*connection_, campaign_);
  Rows rows = connection_->query(
      "SELECT number, row FROM entries WHERE campaign = ? AND checksum = checksum(number, id, body)",
      campaign_);
  while (rows.next()) {
    rows_[rows.integer(0)] = rows.integer(1);
    length_ = std::max(length_, rows.integer(0));
  }
}

Salvage::~Salvage() = default;

std::optional<EntryRow> Salvage::entry(std::int64_t number) {
  const std::int64_t* row = find_in(rows_, number);
  if (row == nullptr) return std::nullopt;
  Rows rows =
      connection_->query("SELECT id, body FROM entries WHERE row = ? AND campaign = ?", *row, campaign_);
  if (!rows.next()) return std::nullopt;
  return EntryRow{number, rows.text(0), rows.text(1)};
}

std::vector<std::string> Salvage::pictured_cards() {
  std::vector<std::string> cards;
  Rows rows = connection_->query("SELECT card FROM art WHERE campaign = ? ORDER BY card", campaign_);
  while (rows.next()) cards.push_back(rows.text(0));
  return cards;
}

std::optional<std::string> Salvage::image(const std::string& card) {
  Rows rows = connection_->query(
      "SELECT image FROM art WHERE campaign = ? AND card = ? AND checksum = checksum(card, image)", campaign_,
      card);
  return rows.next() ? std::optional(rows.text(0)) : std::nullopt;
}

}  // namespace asterism::storage
