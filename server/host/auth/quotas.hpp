// Two ways to say "not so much": by rate, and by how much is held at once.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <memory>

#include "host/common/limits.hpp"
#include "host/http/transport.hpp"

namespace asterism::host {

using Clock = std::chrono::steady_clock;

/// Kept as the one moment at which it will be full again.
class TokenBucket {
 public:
  bool has_some(limits::Rate rate, Clock::time_point now) const {
    return full_at_ <= now + time_for(rate.burst - 1, rate);
  }

  bool spend(limits::Rate rate, Clock::time_point now) {
    if (!has_some(rate, now)) return false;
    full_at_ = std::max(full_at_, now) + time_for(1, rate);
    return true;
  }

  bool is_full(Clock::time_point now) const { return full_at_ <= now; }

 private:
  static Clock::duration time_for(double tokens, limits::Rate rate) {
    return std::chrono::round<Clock::duration>(std::chrono::duration<double>(tokens / rate.per_second));
  }

  Clock::time_point full_at_;
};

/// Counts what is out on lease. A lease may outlive its quota.
class Quota {
 public:
  /// Null if that would make more than `most`.
  Lease take(std::size_t amount, std::size_t most) {
    if (amount > most || *used_ > most - amount) return nullptr;
    *used_ += amount;
    return {used_.get(), [used = used_, amount](void*) { *used -= amount; }};
  }

  std::size_t used() const { return *used_; }

 private:
  std::shared_ptr<std::size_t> used_ = std::make_shared<std::size_t>(0);
};

}  // namespace asterism::host
