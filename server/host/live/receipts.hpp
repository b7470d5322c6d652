// Which commands each seat has lately had applied, so that one sent twice is applied once.
#pragma once

#include <boost/container/flat_map.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "table/core/roster.hpp"

namespace asterism::host {

class Receipts {
 public:
  void note(const SeatId& seat, std::string_view command, std::int64_t entry);
  /// The number of the entry that the command made.
  std::optional<std::int64_t> find(const SeatId& seat, std::string_view command) const;

  std::string to_stored() const;
  static Receipts from_stored(std::string_view stored);

 private:
  // Ids are kept as 64-bit hashes, a fifth of the memory. A seat can collide only with itself.
  struct Latest {
    std::vector<std::uint64_t> commands;  ///< oldest first
    std::vector<std::uint32_t> entries;   ///< beside them; a campaign's quota keeps the numbers small

    void add(std::uint64_t command, std::uint32_t entry);
  };
  boost::container::flat_map<SeatId, Latest> by_seat_;
};

}  // namespace asterism::host
