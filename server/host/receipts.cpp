#include "host/receipts.hpp"

#include <iomanip>
#include <sstream>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "host/limits.hpp"
#include "host/secrets.hpp"

namespace asterism::host {

void Receipts::note(const std::string& seat, std::string_view command, std::int64_t entry) {
  std::vector<Receipt>& receipts = by_seat_[seat];
  if (receipts.size() >= limits::remembered_commands) receipts.erase(receipts.begin());
  receipts.push_back({short_hash_of(command), entry});
}

std::optional<std::int64_t> Receipts::find(const std::string& seat, std::string_view command) const {
  const std::vector<Receipt>* receipts = find_in(by_seat_, seat);
  if (receipts == nullptr) return std::nullopt;
  const std::uint64_t hash = short_hash_of(command);
  const Receipt* found =
      find_where(*receipts, [&](const Receipt& receipt) { return receipt.command == hash; });
  return found == nullptr ? std::nullopt : std::optional(found->entry);
}

// A line for each seat: its id, a count, and that many pairs of hash and entry number.
std::string Receipts::to_stored() const {
  std::ostringstream out;
  for (const auto& [seat, receipts] : by_seat_) {
    out << std::quoted(seat) << ' ' << receipts.size();
    for (const Receipt& receipt : receipts) out << ' ' << receipt.command << ' ' << receipt.entry;
    out << '\n';
  }
  return out.str();
}

Receipts Receipts::from_stored(std::string_view stored) {
  Receipts all;
  std::istringstream in{std::string(stored)};
  std::string seat;
  for (std::size_t count = 0; in >> std::quoted(seat) >> count;) {
    for (Receipt receipt{}; count > 0; --count) {
      require(static_cast<bool>(in >> receipt.command >> receipt.entry), Code::damaged,
              "A receipt is cut short.");
      all.by_seat_[seat].push_back(receipt);
    }
  }
  return all;
}

}  // namespace asterism::host
