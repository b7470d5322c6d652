#include "host/live/allowances.hpp"

#include <algorithm>
#include <chrono>
#include <iomanip>
#include <sstream>

#include "base/containers.hpp"
#include "host/common/limits.hpp"

namespace asterism::host {
namespace {

std::int64_t day_of(Time at) {
  return at / std::chrono::milliseconds(std::chrono::days(1)).count();
}

}  // namespace

std::size_t Allowances::Used::on(std::int64_t later_day) const {
  const auto days = static_cast<std::size_t>(std::max<std::int64_t>(later_day - day, 0));
  return bytes - std::min(bytes, days * limits::forgiven_each_day);
}

void Allowances::charge(const SeatId& seat, Time at, std::size_t bytes) {
  Used& used = by_seat_[seat];
  used = {day_of(at), used.on(day_of(at)) + bytes};
}

std::size_t Allowances::used_by(const SeatId& seat, Time now) const {
  const Used* used = find_in(by_seat_, seat);
  return used == nullptr ? 0 : used->on(day_of(now));
}

// A line for each seat: its id, a day and a count of bytes.
std::string Allowances::to_stored() const {
  std::ostringstream out;
  for (const auto& [seat, used] : by_seat_)
    out << std::quoted(std::string_view(seat.value)) << ' ' << used.day << ' ' << used.bytes << '\n';
  return out.str();
}

Allowances Allowances::from_stored(std::string_view stored) {
  Allowances all;
  std::istringstream in{std::string(stored)};
  std::string seat;
  for (Used used; in >> std::quoted(seat) >> used.day >> used.bytes;) all.by_seat_[{seat}] = used;
  return all;
}

}  // namespace asterism::host
