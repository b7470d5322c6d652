// A campaign's log and papers, with no database.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "campaign/records.hpp"

namespace asterism {

class MemoryRecords : public Records {
 public:
  void add(const LogEntry& entry) {
    log.push_back(entry);
    for (const Document& document : entry.papers) filed.insert_or_assign(document.key, document);
  }

  void each_entry_back(const std::optional<EntryId>& before,
                       const std::function<bool(const LogEntry&)>& visit) const override {
    bool reached = !before;
    for (auto entry = log.rbegin(); entry != log.rend(); ++entry) {
      if (reached && !visit(*entry)) return;
      reached = reached || entry->id == *before;
    }
  }

  std::vector<Document> documents(std::string_view prefix) const override {
    std::vector<Document> found;
    for (const auto& [key, document] : filed) {
      if (key.starts_with(prefix)) found.push_back(document);
    }
    return found;
  }

  std::vector<LogEntry> log;
  std::map<std::string, Document> filed;
};

}  // namespace asterism
