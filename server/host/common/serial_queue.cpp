#include "host/common/serial_queue.hpp"

#include <spdlog/spdlog.h>

namespace asterism::host {

Refusal current_refusal() {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const std::exception& fault) {
    spdlog::error("event=fault cause=\"{}\"", fault.what());
    return {Code::internal, "Something went wrong in the server. Its log says what."};
  }
}

void SerialQueue::add(Task task) {
  queue_.push_back(std::move(task));
  if (queue_.size() > 1) return;
  const auto self = shared_from_this();  // the task may be all that holds our owner
  advance();
}

void SerialQueue::add_next(Task task) {
  if (queue_.empty()) return add(std::move(task));
  queue_.insert(std::next(queue_.begin()), std::move(task));
}

void SerialQueue::close(const Refusal& why) {
  closed_ = std::make_unique<Refusal>(why);
}

void SerialQueue::advance() {
  while (!queue_.empty() && !waiting_) {
    take_step([this] {
      if (closed_) throw Refusal(*closed_);
      queue_.front().start();
    });
  }
}

}  // namespace asterism::host
