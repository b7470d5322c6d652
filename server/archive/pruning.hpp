// What can be left out of a log to make room. Every entry keeps its place and its events, so the table is as
// it was: only words go.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "campaign/log_entry.hpp"

namespace asterism::archive {

/// Is shown a whole log, in order, and can then prune it.
class Pruning {
 public:
  void survey(const LogEntry& entry);

  /// Of documents that later ones have replaced, and that nobody can read any more.
  std::size_t replaced_bytes() const { return replaced_bytes_; }
  /// Of each seat's chat, dice and journal notes, apart from those.
  const std::map<SeatId, std::size_t>& bytes_written() const { return written_; }

  /// The last that it had, even if it has been removed.
  std::string name_of(const SeatId& seat) const;

  /// Takes out what was replaced, and all that the `erased` seats wrote.
  void prune(LogEntry& entry, const std::vector<SeatId>& erased) const;

 private:
  struct Filing {
    EntryId entry;
    std::string key;
    SeatId seat;
    std::size_t bytes = 0;
  };
  /// By its writer, who is unknown in the first release's notes.
  using Notes = std::map<std::optional<SeatId>, Filing>;

  void survey(const LogEntry& entry, const Document& document);
  void note_replaced(const Filing& filing);

  std::map<std::string, Filing> latest_;                             ///< by key
  std::map<std::pair<std::string, Subject>, Notes> unshared_notes_;  ///< by journal and subject
  std::set<std::pair<EntryId, std::string>> replaced_;
  std::size_t replaced_bytes_ = 0;
  std::map<SeatId, std::size_t> written_;
  std::map<SeatId, std::string> names_;
};

}  // namespace asterism::archive
