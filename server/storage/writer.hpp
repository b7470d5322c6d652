// The one thread that writes. It commits many campaigns' writes together, so they share one fsync.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <span>
#include <string_view>
#include <thread>
#include <utility>
#include <vector>

#include "storage/database/data_folder.hpp"
#include "storage/transaction.hpp"

namespace asterism::storage {

enum class Outcome : std::uint8_t {
  saved,      ///< on disk
  failed,     ///< certainly not on disk
  unknown,    ///< as after a failed fsync: only reading again can tell
  displaced,  ///< not tried, because the data folder's files were moved, deleted or overwritten
};

/// It may run more than once, since a transaction that fails is tried again in parts.
using Write = std::function<void(Transaction&)>;

struct Commit {
  Outcome outcome;
  std::chrono::steady_clock::duration took;
};

class LiveDatabase;

class Writer {
 public:
  /// `folder` is locked. `post` must run a task on the caller's own thread. There, `observe` hears of each
  /// commit.
  Writer(DataFolder folder, std::function<void(std::function<void()>)> post,
         std::function<void(Commit)> observe);
  /// Commits what is waiting first.
  ~Writer();

  /// Writes are committed in the order submitted. `done` is posted.
  void submit(Write write, std::function<void(Outcome)> done);
  // For a worker.
  std::future<Outcome> commit_soon(Write write);
  Outcome commit_and_wait(Write write) { return commit_soon(std::move(write)).get(); }
  /// Finds out whether a command could be saved. `done` is posted.
  void probe(std::function<void(Outcome)> done);

  /// How many writes have been saved, probes apart.
  std::uint64_t changes() const { return changes_; }

 private:
  struct Job {
    Write write;
    std::function<void(Outcome)> done;
    bool posted = true;
    bool is_change = true;
    Outcome outcome = Outcome::failed;
  };

  enum class Wal : std::uint8_t { ahead, folded, empty };  ///< the write-ahead log, beside the database

  void enqueue(Job job);
  void run();
  std::vector<Job> next_batch();
  void commit_batch(std::vector<Job> batch);
  Outcome commit(std::span<Job> jobs);
  void report_failure(std::string_view cause);
  void fold_wal(Wal wanted);
  void checkpoint_now_and_then(std::size_t writes);

  std::function<void(std::function<void()>)> post_;
  std::function<void(Commit)> observe_;
  Wal wal_;
  std::unique_ptr<LiveDatabase> database_;
  bool holds_deleted_text_ = false;
  bool in_doubt_ = false;
  bool failing_ = false;
  std::size_t writes_since_checkpoint_ = 0;
  std::atomic<std::uint64_t> changes_ = 0;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> waiting_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace asterism::storage
