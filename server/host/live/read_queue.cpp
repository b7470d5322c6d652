#include "host/live/read_queue.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "base/containers.hpp"
#include "host/common/serial_queue.hpp"

namespace asterism::host {
namespace {

constexpr std::size_t most_under_way = 2;  // one campaign never takes every worker
// After a burst, a seat gets a quarter of one worker's time.
constexpr int shares_of_a_worker = 4;
constexpr std::chrono::milliseconds burst{500};
constexpr std::chrono::seconds longest_charge{1};  // so that one slow search does not silence its seat

}  // namespace

void ReadQueue::add(const SeatId& seat, Read read) {
  std::list<Read>& reads = lines_[seat].reads;
  reads.push_back(std::move(read));
  if (reads.size() == 1) offer(seat);
}

std::size_t ReadQueue::waiting_for(const SeatId& seat) const {
  const Line* line = find_in(lines_, seat);
  return line == nullptr ? 0 : line->reads.size();
}

void ReadQueue::close(const Refusal& why) {
  closed_ = std::make_unique<Refusal>(why);
}

void ReadQueue::offer(const SeatId& seat) {
  const Clock::duration rest = lines_[seat].rested_at - Clock::now() - burst * shares_of_a_worker;
  if (imposes_rests_ && !closed_ && rest > Clock::duration::zero())
    return loop_.after(std::chrono::ceil<std::chrono::milliseconds>(rest), [this, seat] { offer(seat); });
  turns_.push_back(seat);
  start_some();
}

void ReadQueue::start_some() {
  while (under_way_ < most_under_way && !turns_.empty()) {
    const SeatId seat = turns_.front();
    turns_.pop_front();
    ++under_way_;
    start(seat);
  }
}

void ReadQueue::start(const SeatId& seat) {
  const Read& read = lines_[seat].reads.front();
  try {
    if (closed_) throw Refusal(*closed_);
    read.start([this, seat](Clock::duration took) { finish(seat, took); });
  } catch (...) {
    read.refused(current_refusal());
    loop_.post([this, seat] { finish(seat, {}); });
  }
}

void ReadQueue::finish(const SeatId& seat, Clock::duration took) {
  Line& line = lines_[seat];
  const Read last = std::move(line.reads.front());  // it may be all that keeps us alive
  line.reads.pop_front();
  line.rested_at = std::max(line.rested_at, Clock::now() - took) +
                   std::min<Clock::duration>(took, longest_charge) * shares_of_a_worker;
  --under_way_;
  if (!line.reads.empty()) offer(seat);
  start_some();
}

}  // namespace asterism::host
