#include "cli/upkeep.hpp"

#include <iostream>

#include "base/text.hpp"
#include "cli/urls.hpp"
#include "host/auth/rescue.hpp"
#include "storage/backup.hpp"
#include "storage/reader.hpp"
#include "storage/schema.hpp"

namespace asterism::cli {
namespace {

std::filesystem::path readable_database(const storage::DataFolder& folder) {
  storage::inspect(folder.existing_database(), storage::Inspection::brief);
  return folder.database();
}

}  // namespace

void back_up(const std::string& data, const std::string& file) {
  storage::back_up(readable_database(storage::DataFolder(data)), file);
  std::cout << "Backed up to " << file << ". It holds every campaign's secrets, so keep it private.\n";
}

void restore(const std::string& data, const std::string& file) {
  storage::DataFolder folder(data);
  folder.lock();
  const std::optional<std::filesystem::path> aside = storage::restore(folder, file);
  std::cout << "Restored " << file << ".\n";
  if (aside) std::cout << "The database that it replaced is now " << aside->string() << ".\n";
}

void list_campaigns(const std::string& data) {
  storage::Reader reader(readable_database(storage::DataFolder(data)));
  std::cout << "campaign\tcreated\tname\n";
  for (const storage::Campaign& campaign : reader.campaigns()) {
    std::cout << campaign.id << '\t' << campaign.created << '\t' << campaign.name << '\n';
  }
}

void print_dm_link(const std::string& data, const std::string& campaign) {
  const storage::DataFolder folder(data);
  if (!storage::Reader(readable_database(folder)).campaign(campaign)) {
    throw std::runtime_error(text("there is no campaign ", campaign, "; `asterism campaigns` lists them"));
  }
  std::cout << remembered_url(folder) << "c/" << campaign
            << "/#key=" << host::leave_rescue_key(folder, campaign) << '\n';
}

}  // namespace asterism::cli
