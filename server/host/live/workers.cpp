#include "host/live/workers.hpp"

#include "system/process.hpp"

namespace asterism::host {

Workers::Workers(Loop& loop, int threads, int niceness) : loop_(loop) {
  for (int count = 0; count < threads; ++count) {
    threads_.emplace_back([this, niceness] {
      system::lower_thread_priority(niceness);
      serve();
    });
  }
}

Workers::~Workers() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void Workers::enqueue(Job job) {
  {
    const std::lock_guard lock(mutex_);
    jobs_.push_back(std::move(job));
  }
  wake_.notify_one();
}

void Workers::serve() {
  for (;;) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
    if (stopping_) return;
    Job job;
    std::swap(job, jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    job.work();
    job.work = nullptr;
    loop_.post(std::exchange(job.done, nullptr));
  }
}

}  // namespace asterism::host
