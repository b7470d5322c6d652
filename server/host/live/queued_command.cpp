#include "host/live/queued_command.hpp"

#include "archive/stored.hpp"

namespace asterism::host {

QueuedCommand::QueuedCommand(std::shared_ptr<SeatConnection> sender, Incoming&& incoming)
    : sender_(std::move(sender)) {
  if (auto* sent = std::get_if<CommandSent>(&incoming)) {
    id_ = std::move(sent->id);
    command_ = std::move(sent->command);
    too_fast_ = !sender_->campaign().allows_command(sender_->seat());
  } else if (auto* unreadable = std::get_if<Unreadable>(&incoming)) {
    id_ = std::move(unreadable->id);
    fault_ = std::move(unreadable->why);
  } else {
    fault_ = Refusal(Code::bad_request, "This socket has said hello already.");
  }
}

void QueuedCommand::join_line() {
  QueuedCommand* ahead = std::exchange(sender_->campaign().last_command_of(sender_->seat()), this);
  if (ahead == nullptr) return take_turn();
  ahead->next_ = shared_from_this();
}

void QueuedCommand::leave_line() {
  if (next_) return sender_->services().loop.post([next = std::move(next_)] { next->take_turn(); });
  sender_->campaign().last_command_of(sender_->seat()) = nullptr;
}

void QueuedCommand::take_turn() {
  LiveCampaign& campaign = sender_->campaign();
  if (fault_) return refuse(*fault_);
  // Before the rate: an error would tell the client that its command was never applied.
  if (const auto first = campaign.log().receipts.find(sender_->seat(), *id_)) return answer_again(*first);
  if (too_fast_) return refuse(too_fast(sender_->services().options));
  campaign.changes->add(
      {[this] { execute(); }, [self = shared_from_this()](const Refusal& why) { self->refuse(why); }});
}

void QueuedCommand::execute() {
  // The key may have been revoked while this waited. If so the socket is closed, and nobody hears the
  // refusal.
  require(sender_->is_entitled(), Code::unauthorized, "This socket has lost its seat.");
  const LiveCampaign& campaign = sender_->campaign();
  const auto decide_it = [this, &campaign] {
    return decide(campaign.state(), sender_->seat(), command_, this_moment());
  };
  if (!is_slow(command_)) return commit(decide_it());
  run_on_worker(sender_->services().quick_workers, *campaign.changes, decide_it,
                [this](LogEntry entry) { commit(std::move(entry)); });
}

void QueuedCommand::commit(LogEntry entry) {
  entry.command = *id_;
  sender_->campaign().commit({std::move(entry), sender_.get()}, [this] {
    ++sender_->services().metrics.commands_applied;
    leave_line();
  });
}

void QueuedCommand::answer_again(std::int64_t entry) {
  if (!sender_->is_open()) return leave_line();
  Services& services = sender_->services();
  const auto self = shared_from_this();
  // It cannot be refused for the rate, so it waits for it.
  if (too_fast_ && !sender_->campaign().allows_command(sender_->seat())) {
    return services.loop.after(std::chrono::milliseconds(1 + 1'000 / services.options.rate_limit),
                               [self, entry] { self->answer_again(entry); });
  }
  const auto read_it = [&services, row = sender_->campaign().info.row, entry] {
    return from_stored<LogEntry>(services.readers.borrow()->entry(row, entry).value());
  };
  services.quick_workers.run(read_it, [this, self](std::future<LogEntry> first) {
    try {
      if (sender_->is_open()) sender_->answer_duplicate(first.get(), *id_);
      ++sender_->services().metrics.commands_repeated;
    } catch (const std::exception&) {
      sender_->disconnect(closing::in_doubt);
    }
    leave_line();
  });
}

void QueuedCommand::refuse(const Refusal& why) {
  ++sender_->services().metrics.commands_refused;
  sender_->answer_refusal(id_, why);
  leave_line();
}

}  // namespace asterism::host
