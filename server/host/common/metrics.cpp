#include "host/common/metrics.hpp"

#include <spdlog/fmt/fmt.h>

namespace asterism::host {

void Histogram::observe(std::chrono::duration<double> took) {
  for (std::size_t index = 0; index < bounds.size(); ++index) within_[index] += took.count() <= bounds[index];
  ++count_;
  sum_ += took.count();
}

void Histogram::write(std::string& out, const std::string& name) const {
  for (std::size_t index = 0; index < bounds.size(); ++index) {
    out += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name, bounds[index], within_[index]);
  }
  out += fmt::format("{0}_bucket{{le=\"+Inf\"}} {1}\n{0}_sum {2}\n{0}_count {1}\n", name, count_, sum_);
}

std::string Metrics::as_text() const {
  std::string out;
  const auto describe = [&](const char* name, const char* type, const char* help) {
    out += fmt::format("# HELP asterism_{0} {1}\n# TYPE asterism_{0} {2}\n", name, help, type);
  };
  const auto single = [&](const char* name, const char* type, const char* help, std::uint64_t value) {
    describe(name, type, help);
    out += fmt::format("asterism_{} {}\n", name, value);
  };
  single("sockets", "gauge", "Open WebSockets.", sockets);
  single("live_campaigns", "gauge", "Campaigns in memory.", live_campaigns);
  single("can_save", "gauge", "1 if the last commit succeeded.", can_save ? 1 : 0);
  single("http_requests_total", "counter", "HTTP requests received.", requests);
  single("failed_commits_total", "counter", "Commits that the disk did not take.", failed_commits);
  single("failed_backups_total", "counter", "Daily backups that could not be made.", failed_backups);
  describe("commands_total", "counter", "Commands answered on sockets.");
  for (const auto& [result, count] :
       {std::pair("applied", commands_applied), std::pair("refused", commands_refused),
        std::pair("duplicate", commands_repeated)}) {
    out += fmt::format("asterism_commands_total{{result=\"{}\"}} {}\n", result, count);
  }
  describe("commit_seconds", "histogram", "Time to commit a group of writes, fsync included.");
  commit_seconds.write(out, "asterism_commit_seconds");
  return out;
}

}  // namespace asterism::host
