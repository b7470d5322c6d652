// A socket's message, waiting in its seat's line. Each is answered once and in the order sent, so one that
// will be refused waits too. Only the first of a line joins the campaign's changes, so seats take turns.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "host/live/seat_connection.hpp"
#include "protocol/incoming.hpp"

namespace asterism::host {

class QueuedCommand : public std::enable_shared_from_this<QueuedCommand> {
 public:
  /// Charges the seat's rate now, on arrival.
  QueuedCommand(std::shared_ptr<SeatConnection> sender, Incoming&& incoming);

  /// Whether it is already known to change nothing.
  bool is_waste() const { return fault_ || too_fast_; }

  void join_line();

 private:
  void take_turn();
  void execute();
  void commit(LogEntry entry);
  void answer_again(std::int64_t entry);
  void refuse(const Refusal& why);

  void leave_line();

  std::shared_ptr<SeatConnection> sender_;
  std::shared_ptr<QueuedCommand> next_;  ///< in the line
  std::optional<std::string> id_;
  Command command_{};
  std::optional<Refusal> fault_;
  bool too_fast_ = false;
};

}  // namespace asterism::host
