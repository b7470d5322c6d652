#include "host/auth/rescue.hpp"

#include "base/text.hpp"
#include "host/common/secrets.hpp"

namespace asterism::host {
namespace {

std::string note_for(std::string_view campaign) {
  return text("dm-link-", campaign);
}

}  // namespace

std::string leave_rescue_key(const storage::DataFolder& folder, std::string_view campaign) {
  std::string key = new_secret();
  folder.write_note(note_for(campaign), hash_of(key));
  return key;
}

bool is_rescue_key(const storage::DataFolder& folder, std::string_view campaign, std::string_view key) {
  return folder.read_note(note_for(campaign)) == hash_of(key);
}

void forget_rescue_key(const storage::DataFolder& folder, std::string_view campaign) {
  folder.erase_note(note_for(campaign));
}

}  // namespace asterism::host
