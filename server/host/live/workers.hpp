// Threads for whatever would hold up the loop, and with it every table.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "host/http/transport.hpp"

namespace asterism::host {

class Workers {
 public:
  /// With a `niceness` above 0, the threads give way to the loop on a busy core.
  Workers(Loop& loop, int threads, int niceness);
  /// Finishes the work that has begun, and drops the rest.
  ~Workers();

  /// Runs `work` on a thread, then `done` on the loop with a ready future, which holds the result or what was
  /// thrown. Both are destroyed on the loop.
  template <class Work, class Done>
  void run(Work work, Done done) {
    using Result = decltype(work());
    const auto task = std::make_shared<std::packaged_task<Result()>>(std::move(work));
    enqueue({[task] { (*task)(); }, [task, done = std::move(done)]() mutable { done(task->get_future()); }});
  }

 private:
  struct Job {
    std::function<void()> work;
    std::function<void()> done;
  };

  void enqueue(Job job);
  void serve();

  Loop& loop_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Job> jobs_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

/// Runs `work` on a worker, then `then` on the loop with its result. `waiter` is the queue whose current task
/// this is a step of, or a request that is in no queue. It hears of whatever either of them throws.
template <class Waiter, class Work, class Then>
void run_on_worker(Workers& workers, Waiter& waiter, Work work, Then then) {
  workers.run(std::move(work),
              waiter.resume_with([then = std::move(then)](auto result) { then(result.get()); }));
}

}  // namespace asterism::host
