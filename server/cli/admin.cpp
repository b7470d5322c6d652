#include "cli/admin.hpp"

#include <iostream>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "cli/urls.hpp"
#include "host/auth/rescue.hpp"
#include "storage/backup.hpp"
#include "storage/database/schema.hpp"
#include "storage/reader.hpp"
#include "storage/restore.hpp"
#include "system/process.hpp"

namespace asterism::cli {
namespace {

std::filesystem::path readable_database(const storage::DataFolder& folder) {
  storage::inspect(folder.existing_database(), storage::Inspection::brief);
  return folder.database();
}

std::string extent_of(const storage::LogSummary& log) {
  return text(counted(log.entries, "entry", "entries"), log.until.empty() ? "" : ", up to ", log.until);
}

void describe(const storage::Restored& restored) {
  const auto find = [](const std::vector<storage::LogSummary>& logs, const std::string& campaign) {
    return find_where(logs, [&](const storage::LogSummary& log) { return log.campaign == campaign; });
  };
  for (const storage::LogSummary& log : restored.campaigns) {
    std::cout << "  " << log.name << " (" << log.campaign << "): " << extent_of(log);
    const storage::LogSummary* replaced = find(restored.replaced_campaigns, log.campaign);
    if (replaced != nullptr && replaced->last_entry != log.last_entry) {
      std::cout << "; the replaced database had " << extent_of(*replaced);
    }
    std::cout << (find_by_id(restored.damaged, log.campaign) == nullptr ? "\n" : "; DAMAGED\n");
  }
  for (const storage::LogSummary& log : restored.replaced_campaigns) {
    if (find(restored.campaigns, log.campaign) != nullptr) continue;
    std::cout << "It lacks " << log.name << " (" << log.campaign << "), which the replaced database had.\n";
  }
}

}  // namespace

void back_up(const std::string& data, const std::string& file) {
  const storage::DataFolder folder(data);
  readable_database(folder);
  system::lower_thread_priority(10);  // a server may be running
  const storage::Backup backup = storage::back_up(folder, file);
  std::cout << "Backed up to " << file << ". It holds every campaign's secrets, so keep it private.\n";
  if (backup.set_aside) {
    std::cout << "The backup that had that name holds a campaign that has been deleted since, so it is now "
              << backup.set_aside->string() << ".\n";
  }
  if (backup.damaged.empty()) return;
  std::vector<std::string> ids;
  ids.reserve(backup.damaged.size());
  for (const storage::Campaign& campaign : backup.damaged) ids.push_back(campaign.id);
  throw std::runtime_error(text("the database, and so this backup, holds damage in ", listed(ids),
                                "; keep your older backups, and open the host link to repair it"));
}

void restore(const std::string& data, const std::string& file) {
  const storage::Restored restored = storage::restore(storage::DataFolder(data), file);
  std::cout << "Restored " << file << ", which holds "
            << counted(std::ssize(restored.campaigns), "campaign", "campaigns")
            << (restored.campaigns.empty() ? ".\n" : ":\n");
  describe(restored);
  if (restored.replaced) {
    std::cout << "The database that it replaced is now " << restored.replaced->string() << ".\n";
  }
  if (restored.into_new_folder) std::cout << new_folder_notice(storage::DataFolder(data));
}

std::string new_folder_notice(const storage::DataFolder& folder) {
  return text("This is a new data folder: ", absolute(folder.root()).string(),
              ". If you meant one that you have, name it with --data.\n");
}

void list_campaigns(const std::string& data) {
  storage::Reader reader(readable_database(storage::DataFolder(data)));
  std::cout << "campaign\tcreated\tname\n";
  for (const storage::Campaign& campaign : reader.campaigns()) {
    std::cout << campaign.id << '\t' << campaign.created << '\t' << campaign.name << '\n';
  }
}

void print_host_link(const std::string& data) {
  const storage::DataFolder folder(data);
  folder.existing_database();
  const std::optional<std::string> key = folder.read_note(host_key_note);
  if (!key) throw std::runtime_error("this server has only ever had a key from --host-key; use that");
  std::cout << remembered_url(folder) << "#host=" << *key << '\n';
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
