// A socket's message, waiting among its campaign's changes. Each is answered once and in the order sent, so
// one that will be refused waits too.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "host/live/seat_connection.hpp"
#include "protocol/incoming.hpp"

namespace asterism::host {

class QueuedCommand {
 public:
  /// Charges the seat's rate now, on arrival.
  QueuedCommand(std::shared_ptr<SeatConnection> sender, Incoming&& incoming);

  /// Whether it is already known to change nothing.
  bool is_waste() const { return fault_ || too_fast_; }

  /// The first step of its task.
  void execute() const;
  void refuse(const Refusal& why) const;

 private:
  bool spend_rate() const;
  void commit(LogEntry entry) const;
  void answer_again(std::int64_t entry) const;

  std::shared_ptr<SeatConnection> sender_;
  std::optional<std::string> id_;
  Command command_{};
  std::optional<Refusal> fault_;
  bool too_fast_ = false;
};

}  // namespace asterism::host
