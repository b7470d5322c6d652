// Counts for Prometheus. None names a campaign, a seat or a card.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>

namespace asterism::host {

class Histogram {
 public:
  void observe(std::chrono::duration<double> took);
  void write(std::string& out, const std::string& name) const;

 private:
  static constexpr std::array bounds{0.0005, 0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0};
  std::array<std::uint64_t, bounds.size()> within_{};
  std::uint64_t count_ = 0;
  double sum_ = 0;
};

struct Metrics {
  std::size_t sockets = 0;
  std::size_t live_campaigns = 0;
  std::uint64_t commands_applied = 0;
  std::uint64_t commands_refused = 0;
  std::uint64_t commands_repeated = 0;
  std::uint64_t requests = 0;
  std::uint64_t failed_commits = 0;
  std::uint64_t failed_backups = 0;
  bool can_save = true;
  Histogram commit_seconds;

  std::string as_text() const;
};

}  // namespace asterism::host
