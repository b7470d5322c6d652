#include "storage/writer.hpp"

#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <algorithm>
#include <utility>

#include "storage/live_database.hpp"

namespace asterism::storage {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds quiet_before_folding{2};
// A commit that has to lengthen the file takes a quarter longer, so it is kept for as long as play goes on.
constexpr std::chrono::minutes quiet_before_emptying{1};
constexpr std::size_t busy_batch = 4;
constexpr std::size_t writes_between_busy_checkpoints = 1'000;

// On a fast disk, committing eagerly barely batches. So a quiet server commits at once, and the busier one
// is, the longer it lets the next batch gather.
Clock::duration spacing_after(std::size_t writes) {
  constexpr std::chrono::microseconds for_each_write{250};
  constexpr std::size_t most_that_count = 60;
  return for_each_write * std::min(writes, most_that_count);
}

// A commit is its last write. If a write was refused there is no commit; past that point, there may be.
bool certainly_uncommitted(const std::exception& error) {
  const auto* sqlite = dynamic_cast<const SQLite::Exception*>(&error);
  return sqlite != nullptr &&
         (sqlite->getErrorCode() == SQLITE_FULL || sqlite->getExtendedErrorCode() == SQLITE_IOERR_WRITE);
}

}  // namespace

Writer::Writer(DataFolder folder, std::function<void(std::function<void()>)> post,
               std::function<void(Commit)> observe)
    : post_(std::move(post)),
      observe_(std::move(observe)),
      wal_(has_content(wal_of(folder.database())) ? Wal::ahead : Wal::empty),
      database_(std::make_unique<LiveDatabase>(std::move(folder))),
      thread_([this] { run(); }) {}

Writer::~Writer() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void Writer::submit(Write write, std::function<void(Outcome)> done) {
  enqueue({std::move(write), std::move(done)});
}

std::future<Outcome> Writer::commit_soon(Write write) {
  const auto outcome = std::make_shared<std::promise<Outcome>>();
  std::future<Outcome> committed = outcome->get_future();
  enqueue({std::move(write), [outcome](Outcome result) { outcome->set_value(result); }, false});
  return committed;
}

void Writer::probe(std::function<void(Outcome)> done) {
  enqueue({.write = [](Transaction& to) { to.probe(); }, .done = std::move(done), .is_change = false});
}

void Writer::enqueue(Job job) {
  std::unique_lock lock(mutex_);
  waiting_.push_back(std::move(job));
  const bool first = waiting_.size() == 1;
  lock.unlock();
  if (first) wake_.notify_one();
}

void Writer::run() {
  for (;;) {
    std::vector<Job> batch = next_batch();
    if (batch.empty()) return;
    const auto start = Clock::now();
    const std::size_t writes = batch.size();
    commit_batch(std::move(batch));
    if (writes < busy_batch) continue;
    checkpoint_now_and_then(writes);
    std::this_thread::sleep_until(start + spacing_after(writes));
  }
}

// People copy asterism.db by itself, so in each lull it is made to hold everything.
std::vector<Writer::Job> Writer::next_batch() {
  const auto has_work = [this] { return stopping_ || !waiting_.empty(); };
  std::unique_lock lock(mutex_);
  while (wal_ != Wal::empty && !failing_) {
    const bool is_folded = wal_ == Wal::folded;
    if (wake_.wait_for(lock, is_folded ? quiet_before_emptying : quiet_before_folding, has_work)) break;
    lock.unlock();
    fold_wal(is_folded || holds_deleted_text_ ? Wal::empty : Wal::folded);
    lock.lock();
  }
  wake_.wait(lock, has_work);
  return std::exchange(waiting_, {});
}

void Writer::fold_wal(Wal wanted) {
  const WalFile file = wanted == Wal::empty ? WalFile::emptied : WalFile::kept;
  if (database_->is_in_place() && database_->connection().fold_wal(file)) wal_ = wanted;
  if (wal_ == Wal::empty) holds_deleted_text_ = false;
}

// Left to SQLite, a checkpoint is part of a commit, and a long one holds up every busy table at once.
void Writer::checkpoint_now_and_then(std::size_t writes) {
  writes_since_checkpoint_ += writes;
  if (writes_since_checkpoint_ < writes_between_busy_checkpoints || failing_) return;
  writes_since_checkpoint_ = 0;
  database_->connection().checkpoint();
}

void Writer::commit_batch(std::vector<Job> batch) {
  const auto start = Clock::now();
  const Outcome outcome = commit(batch);
  const Commit report{outcome, Clock::now() - start};
  // One table's oversized or faulty write must not fail the others.
  const bool retry_alone = outcome == Outcome::failed && batch.size() > 1;
  for (Job& job : batch) {
    job.outcome = retry_alone ? commit({&job, 1}) : outcome;
    if (job.is_change && job.outcome == Outcome::saved) ++changes_;
    if (!job.posted) job.done(job.outcome);
  }
  post_([this, report, batch = std::move(batch)] {
    observe_(report);
    for (const Job& job : batch) {
      if (job.posted) job.done(job.outcome);
    }
  });
}

Outcome Writer::commit(std::span<Job> jobs) {
  if (!database_->is_in_place()) {
    report_failure("the database or its lock was moved, deleted or overwritten");
    database_->rescue();
    return in_doubt_ ? Outcome::unknown : Outcome::displaced;
  }
  bool committing = false;
  try {
    Connection& connection = database_->connection();
    connection.run("BEGIN IMMEDIATE");
    if (std::exchange(wal_, Wal::ahead) != Wal::ahead)
      connection.run("UPDATE wal_generation SET number = number + 1");
    Transaction transaction(connection);
    // Until a commit that really writes has replaced it, a doubtful one could come back after a crash.
    if (in_doubt_) transaction.probe();
    for (const Job& job : jobs) job.write(transaction);
    committing = true;
    connection.run("COMMIT");
    in_doubt_ = false;
    // A deleted campaign is readable in both files until then. If a reader is in the way, the next commit
    // tries.
    if (transaction.finished_a_purge()) holds_deleted_text_ = true;
    if (holds_deleted_text_) fold_wal(Wal::empty);
    if (std::exchange(failing_, false)) spdlog::info("event=saving_again");
    return Outcome::saved;
  } catch (const std::exception& error) {
    report_failure(error.what());
    database_->roll_back();
    if (committing && !certainly_uncommitted(error)) {
      in_doubt_ = true;
      database_->close();
    }
    return in_doubt_ ? Outcome::unknown : Outcome::failed;
  }
}

void Writer::report_failure(std::string_view cause) {
  if (!std::exchange(failing_, true)) spdlog::error("event=cannot_save cause=\"{}\"", cause);
}

}  // namespace asterism::storage
