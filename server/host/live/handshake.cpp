#include "host/live/handshake.hpp"

#include "host/auth/cookies.hpp"
#include "host/common/secrets.hpp"
#include "protocol/incoming.hpp"

namespace asterism::host {
namespace {

CloseReason close_reason_for(const Refusal& not_opened) {
  if (not_opened.code == Code::not_found) return closing::no_campaign;
  return not_opened.code == Code::internal ? closing::unreadable : closing::restarting;
}

}  // namespace

Handshake::Handshake(AccessLimits& access, CampaignCache& campaigns, const Request& request)
    : access_(access),
      campaigns_(campaigns),
      campaign_id_(request.part("campaign")),
      sender_(request.sender),
      seat_keys_(seat_keys_in(request, campaign_id_)) {}

void Handshake::take_hello(std::string_view message, const Outcome& outcome) {
  has_begun_ = true;
  const Incoming incoming = decode_incoming(message);
  const Hello* hello = std::get_if<Hello>(&incoming);
  if (hello == nullptr || hello->protocol != protocol_version) return outcome.rejected(closing::bad_hello);
  const std::string* cookie = hello->seat ? find_in(seat_keys_, text(hello->seat->value)) : nullptr;
  if (!hello->key && cookie == nullptr) return outcome.rejected(closing::bad_key);

  const auto check_key = [this, outcome, named = hello->seat,
                          key_hash = hash_of(hello->key ? *hello->key : *cookie)](
                             const std::shared_ptr<LiveCampaign>& campaign) {
    if (!access_.may_guess(sender_)) return outcome.rejected(closing::guessing);
    const Seat* holder = campaign->holder_of(key_hash);
    if (holder == nullptr) access_.count_wrong_guess(sender_);
    if (holder == nullptr || named.value_or(holder->id) != holder->id)
      return outcome.rejected(closing::bad_key);
    outcome.accepted(campaign, *holder, key_hash);
  };
  campaigns_.open(std::string(campaign_id_),
                  {check_key, [outcome](const Refusal& why) { outcome.rejected(close_reason_for(why)); }});
}

}  // namespace asterism::host
