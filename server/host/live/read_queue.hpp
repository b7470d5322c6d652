// Shares the workers between a campaign's seats. A seat has one read under way at a time, and seats take
// turns, so a hundred reads delay nobody but their sender. One that keeps a worker busy is made to rest.
#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <memory>

#include "base/refusal.hpp"
#include "host/auth/quotas.hpp"
#include "table/core/roster.hpp"

namespace asterism::host {

class ReadQueue {
 public:
  /// Call it once, on the loop, with how long the read kept a thread busy.
  using Done = std::function<void(Clock::duration)>;

  /// It must keep the queue alive.
  struct Read {
    /// It may throw, in place of ever calling `Done`.
    std::function<void(Done)> start;
    std::function<void(const Refusal&)> refused;
  };

  ReadQueue(Loop& loop, bool imposes_rests) : loop_(loop), imposes_rests_(imposes_rests) {}

  void add(const SeatId& seat, Read read);
  std::size_t waiting_for(const SeatId& seat) const;
  std::size_t under_way() const { return under_way_; }
  /// Refuses every read that has not begun, and all that come after.
  void close(const Refusal& why);

 private:
  struct Line {
    std::list<Read> reads;  ///< the first is under way, or waits for its turn
    Clock::time_point rested_at;
  };

  void offer(const SeatId& seat);
  void start_some();
  void start(const SeatId& seat);
  void finish(const SeatId& seat, Clock::duration took);

  Loop& loop_;
  std::map<SeatId, Line> lines_;
  std::list<SeatId> turns_;  ///< seats whose first read may begin
  std::unique_ptr<Refusal> closed_;
  std::size_t under_way_ = 0;
  bool imposes_rests_;
};

}  // namespace asterism::host
