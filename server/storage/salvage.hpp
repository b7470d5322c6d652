// What is still sound of one campaign, in the database or in a backup. It trusts no chain or index of the
// log, only each row's checksum, and so reads the whole database. It blocks.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "storage/database/rows.hpp"

namespace asterism::storage {

class Connection;
class Draft;

class Salvage {
 public:
  /// Holds nothing if the campaign is not in the file. Throws if the file is no database of ours.
  Salvage(const std::filesystem::path& file, const std::string& campaign);
  ~Salvage();

  /// How many entries there should be.
  std::int64_t length() const { return length_; }
  std::optional<EntryRow> entry(std::int64_t number);

  /// Those that have an image, sound or not.
  std::vector<std::string> pictured_cards();
  /// Nothing if there is none, or it is damaged.
  std::optional<std::string> image(const std::string& card);

 private:
  std::unique_ptr<Draft> upgraded_;  ///< a copy, if the file is of an older version
  std::unique_ptr<Connection> connection_;
  CampaignRow campaign_{};
  std::int64_t length_ = 0;
  std::map<std::int64_t, std::int64_t> rows_;  ///< by number
};

}  // namespace asterism::storage
