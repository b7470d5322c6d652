#include "host/live/queued_command.hpp"

#include "archive/stored.hpp"

namespace asterism::host {

QueuedCommand::QueuedCommand(std::shared_ptr<SeatConnection> sender, Incoming&& incoming)
    : sender_(std::move(sender)) {
  if (auto* sent = std::get_if<CommandSent>(&incoming)) {
    id_ = std::move(sent->id);
    command_ = std::move(sent->command);
    too_fast_ = !spend_rate();
  } else if (auto* unreadable = std::get_if<Unreadable>(&incoming)) {
    id_ = std::move(unreadable->id);
    fault_ = std::move(unreadable->why);
  } else {
    fault_ = Refusal(Code::bad_request, "This socket has said hello already.");
  }
}

bool QueuedCommand::spend_rate() const {
  const auto per_second = static_cast<double>(sender_->services().options.rate_limit);
  return per_second == 0 || sender_->campaign().rates[sender_->seat()].commands.spend(
                                {per_second, per_second * limits::command_burst_seconds}, Clock::now());
}

void QueuedCommand::execute() const {
  Services& services = sender_->services();
  const LiveCampaign& campaign = sender_->campaign();
  // The key may have been revoked while this waited. If so the socket is closed, and nobody hears the
  // refusal.
  require(sender_->is_entitled(), Code::unauthorized, "This socket has lost its seat.");
  if (fault_) throw Refusal(*fault_);
  // Before the rate: an error would tell the client that its command was never applied.
  if (const auto first = campaign.log().receipts.find(sender_->seat(), *id_)) return answer_again(*first);
  require(!too_fast_, Code::rate_limited, "A seat may send ", services.options.rate_limit,
          " commands a second. Wait a moment.");

  const auto decide_it = [this, &campaign] {
    return decide(campaign.state(), sender_->seat(), command_, this_moment());
  };
  if (!is_slow(command_)) return commit(decide_it());
  run_on_worker(services.quick_workers, *campaign.changes, decide_it,
                [this](LogEntry entry) { commit(std::move(entry)); });
}

void QueuedCommand::commit(LogEntry entry) const {
  entry.command = *id_;
  sender_->campaign().commit({std::move(entry), sender_.get()},
                             [&metrics = sender_->services().metrics] { ++metrics.commands_applied; });
}

void QueuedCommand::answer_again(std::int64_t entry) const {
  Services& services = sender_->services();
  const auto read_it = [&services, row = sender_->campaign().info.row, entry]() -> std::optional<LogEntry> {
    try {
      return from_stored<LogEntry>(services.readers.borrow()->entry(row, entry).value());
    } catch (const std::exception&) {
      return std::nullopt;
    }
  };
  run_on_worker(services.quick_workers, *sender_->campaign().changes, read_it,
                [this, &services](const std::optional<LogEntry>& first) {
                  if (!first) return sender_->disconnect(closing::in_doubt);
                  ++services.metrics.commands_repeated;
                  sender_->answer_duplicate(*first, *id_);
                });
}

void QueuedCommand::refuse(const Refusal& why) const {
  ++sender_->services().metrics.commands_refused;
  sender_->answer_refusal(id_, why);
}

}  // namespace asterism::host
