#include "host/routes/seat_keys.hpp"

#include "host/common/secrets.hpp"

namespace asterism::host {

void commit_key(LiveCampaign& campaign, const SeatId& seat, const std::string& key, OldKeys old_keys,
                std::function<void()> then) {
  const storage::KeyRow added{hash_of(key), seat.value};
  campaign.commit(
      [row = campaign.info.row, added, old_keys](storage::Transaction& to) {
        if (old_keys == OldKeys::revoked) to.erase_keys(row, added.seat);
        to.add_key(row, added);
      },
      [&campaign, seat, added, old_keys, then = std::move(then)] {
        if (old_keys == OldKeys::revoked) campaign.keys.revoke(seat);
        campaign.keys.add(added);
        campaign.review_connections();
        then();
      });
}

}  // namespace asterism::host
