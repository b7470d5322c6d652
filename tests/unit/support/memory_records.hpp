// A campaign's log and papers, with no database.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "campaign/records.hpp"

namespace asterism {

/// Records with no index: each search reads all that there is.
class PlainRecords : public Records {
 public:
  void each_candidate_back(const Viewer& /*viewer*/, const ChronicleFilter& /*filter*/,
                           const std::optional<EntryId>& before,
                           const std::function<bool(const LogEntry&)>& visit) const override {
    each_entry_back(before, visit);
  }

  void list_back(std::string_view folder, const std::function<bool(const Listed&)>& visit) const override {
    std::vector<Listed> all = list(folder);
    std::sort(all.begin(), all.end(),
              [](const Listed& one, const Listed& other) { return one.place > other.place; });
    for (const Listed& listed : all) {
      if (!visit(listed)) return;
    }
  }
};

class MemoryRecords : public PlainRecords {
 public:
  void add(const LogEntry& entry) {
    log.push_back(entry);
    for (const Document& document : entry.papers) {
      places_[index_key(document)] = std::ssize(filed);
      filed.push_back(document);
    }
  }

  void each_entry_back(const std::optional<EntryId>& before,
                       const std::function<bool(const LogEntry&)>& visit) const override {
    bool reached = !before;
    for (auto entry = log.rbegin(); entry != log.rend(); ++entry) {
      if (reached && !visit(*entry)) return;
      reached = reached || entry->id == *before;
    }
  }

  std::vector<Listed> list(std::string_view prefix) const override {
    std::vector<Listed> found;
    for (auto at = places_.lower_bound(std::string(prefix));
         at != places_.end() && at->first.starts_with(prefix); ++at)
      found.push_back({at->first, at->second});
    return found;
  }

  Document document(const Listed& listed) const override {
    ++documents_read;
    return filed.at(listed.place);
  }

  std::vector<LogEntry> log;
  std::vector<Document> filed;
  mutable int documents_read = 0;

 private:
  std::map<std::string, std::int64_t> places_;
};

}  // namespace asterism
