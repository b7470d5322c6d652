// The hashes of a campaign's keys, and the seats that they open. The key of a claim that is waiting is filed
// under the claim's id, which is no seat's, and so opens nothing.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "base/containers.hpp"
#include "storage/database/rows.hpp"
#include "table/seats/claims.hpp"

namespace asterism::host {

class Keyring {
 public:
  explicit Keyring(const std::vector<storage::KeyRow>& keys) {
    for (const storage::KeyRow& key : keys) add(key);
  }

  /// Null if the key is unknown, or its seat has been removed.
  const Seat* holder_of(const std::string& hash, const Roster& roster) const {
    const SeatId* seat = find_in(seats_, hash);
    return seat == nullptr ? nullptr : find_by_id(roster.seats, *seat);
  }

  bool knows(const std::string& hash) const { return seats_.contains(hash); }

  std::size_t count_for(const SeatId& seat) const {
    return std::count_if(seats_.begin(), seats_.end(), [&](const auto& key) { return key.second == seat; });
  }

  void add(const storage::KeyRow& key) { seats_[key.hash] = {key.seat}; }

  void revoke(const SeatId& seat) {
    std::erase_if(seats_, [&](const auto& key) { return key.second == seat; });
  }

  void admit(const SeatClaim& claim) {
    for (auto& [hash, holder] : seats_) {
      if (holder.value == claim.id.value) holder = claim.seat;
    }
  }

  /// Drops the keys of seats and claims that are no more, and says whose they were.
  std::vector<SeatId> forget_removed(const Roster& roster, const SeatClaims& claims) {
    std::vector<SeatId> removed;
    for (const auto& [hash, seat] : seats_) {
      const bool held =
          find_by_id(roster.seats, seat) != nullptr || find_by_id(claims, ClaimId{seat.value}) != nullptr;
      if (!held && !contains(removed, seat)) removed.push_back(seat);
    }
    for (const SeatId& seat : removed) revoke(seat);
    return removed;
  }

 private:
  std::map<std::string, SeatId> seats_;
};

}  // namespace asterism::host
