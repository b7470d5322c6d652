// How much each seat but the DM's has added to its campaign's log, so that no one of them can fill it. Some
// is forgiven each day: more than an evening's play, so that years of it never add up.
#pragma once

#include <boost/container/flat_map.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "table/core/documents.hpp"
#include "table/core/roster.hpp"

namespace asterism::host {

class Allowances {
 public:
  void charge(const SeatId& seat, Time at, std::size_t bytes);
  std::size_t used_by(const SeatId& seat, Time now) const;

  std::string to_stored() const;
  static Allowances from_stored(std::string_view stored);

 private:
  struct Used {
    std::int64_t day = 0;  ///< of the last charge
    std::size_t bytes = 0;

    std::size_t on(std::int64_t later_day) const;
  };
  boost::container::flat_map<SeatId, Used> by_seat_;
};

}  // namespace asterism::host
