#include "host/live/receipts.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "host/common/limits.hpp"
#include "host/common/secrets.hpp"

namespace asterism::host {
namespace {

template <class Number>
void add_latest(std::vector<Number>& latest, Number number) {
  if (latest.size() >= limits::remembered_commands) latest.erase(latest.begin());
  constexpr std::size_t step = limits::remembered_commands / 10;  // doubling would overshoot the limit
  if (latest.size() == latest.capacity()) latest.reserve(latest.size() + step);
  latest.push_back(number);
}

}  // namespace

void Receipts::Latest::add(std::uint64_t command, std::uint32_t entry) {
  add_latest(commands, command);
  add_latest(entries, entry);
}

void Receipts::note(const SeatId& seat, std::string_view command, std::int64_t entry) {
  by_seat_[seat].add(short_hash_of(command), static_cast<std::uint32_t>(entry));
}

std::optional<std::int64_t> Receipts::find(const SeatId& seat, std::string_view command) const {
  const Latest* latest = find_in(by_seat_, seat);
  if (latest == nullptr) return std::nullopt;
  const auto found = std::find(latest->commands.begin(), latest->commands.end(), short_hash_of(command));
  if (found == latest->commands.end()) return std::nullopt;
  return latest->entries[found - latest->commands.begin()];
}

// A line for each seat: its id, a count, and that many pairs of hash and entry number.
std::string Receipts::to_stored() const {
  std::ostringstream out;
  for (const auto& [seat, latest] : by_seat_) {
    out << std::quoted(std::string_view(seat.value)) << ' ' << latest.commands.size();
    for (std::size_t index = 0; index < latest.commands.size(); ++index)
      out << ' ' << latest.commands[index] << ' ' << latest.entries[index];
    out << '\n';
  }
  return out.str();
}

Receipts Receipts::from_stored(std::string_view stored) {
  Receipts all;
  std::istringstream in{std::string(stored)};
  std::string seat;
  for (std::size_t count = 0; in >> std::quoted(seat) >> count;) {
    for (Latest& latest = all.by_seat_[{seat}]; count > 0; --count) {
      std::uint64_t command = 0;
      std::uint32_t entry = 0;
      require(static_cast<bool>(in >> command >> entry), Code::damaged, "A receipt is cut short.");
      latest.add(command, entry);
    }
  }
  return all;
}

}  // namespace asterism::host
