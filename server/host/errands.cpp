#include "host/errands.hpp"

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

void Errands::add(Errand errand) {
  queue_.push_back(std::move(errand));
  if (queue_.size() == 1) advance();
}

void Errands::add_next(Errand errand) {
  if (queue_.empty()) return add(std::move(errand));
  queue_.insert(std::next(queue_.begin()), std::move(errand));
}

void Errands::close(const Refusal& why) {
  closed_ = std::make_unique<Refusal>(why);
}

void Errands::advance() {
  while (!queue_.empty() && !waiting_) {
    take_step([this] {
      if (closed_) throw Refusal(*closed_);
      queue_.front().start();
    });
  }
}

}  // namespace asterism::host
