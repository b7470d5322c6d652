// A queue of work done one at a time, where one task may take several steps with waits between them.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <utility>

#include "base/refusal.hpp"

namespace asterism::host {

/// It must keep alive whatever its steps use, such as the campaign.
struct Task {
  std::function<void()> start;
  /// Hears of whatever any step throws, which ends the task.
  std::function<void(const Refusal&)> refused;
};

/// Within a `catch`: the refusal in flight. Anything else is our own fault, and is logged as one.
Refusal current_refusal();

/// A task ends when one of its steps returns without having called `resume_with`.
class SerialQueue : public std::enable_shared_from_this<SerialQueue> {
 public:
  void add(Task task);
  /// Ahead of all but the current one.
  void add_next(Task task);

  /// Makes the current task wait. Call the result once, to run `step` as its next step.
  template <class Step>
  auto resume_with(Step step) {
    waiting_ = true;
    return [this, self = shared_from_this(), step = std::move(step)](auto result) {
      take_step([&] { step(std::move(result)); });
      advance();
    };
  }

  /// Refuses every task that has not begun, and all that come after.
  void close(const Refusal& why);

  std::size_t size() const { return queue_.size(); }

 private:
  template <class Step>
  void take_step(const Step& step) {
    waiting_ = false;
    try {
      step();
    } catch (...) {
      queue_.front().refused(current_refusal());
    }
    if (!waiting_) queue_.pop_front();
  }

  void advance();

  std::list<Task> queue_;  ///< the first is the current one
  std::unique_ptr<Refusal> closed_;
  bool waiting_ = false;
};

}  // namespace asterism::host
