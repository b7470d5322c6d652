// When to stop reading from a socket, so that TCP slows its sender down.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>

#include "host/common/limits.hpp"

namespace asterism::host {

class ReadThrottle {
 public:
  static constexpr std::chrono::milliseconds rest{50};

  void count_question() { ++unanswered_; }
  void count_answer() { --unanswered_; }

  /// A message that comes to nothing is still answered, but enough of them earn the socket a `rest`.
  void count_waste(std::size_t bytes) { wasted_ += static_cast<std::uint32_t>(std::max(bytes, least_waste)); }
  bool is_resting() const { return wasted_ >= waste_before_rest; }
  void end_rest() { wasted_ = 0; }

  bool should_pause() const { return unanswered_ >= limits::unanswered_on_socket || is_resting(); }

 private:
  static constexpr std::size_t least_waste = limits::kib;
  static constexpr std::size_t waste_before_rest = 128 * limits::kib;

  std::uint32_t unanswered_ = 0;
  std::uint32_t wasted_ = 0;
};

}  // namespace asterism::host
