// A campaign's log and papers, with no database.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "campaign/sight/records.hpp"

namespace asterism {

class MemoryRecords : public Records {
 public:
  void add(const Entry& entry) {
    log.push_back(entry);
    for (const Paper& paper : entry.papers) filed.insert_or_assign(paper.key, paper);
  }

  void each_entry_back(const std::optional<EntryId>& before,
                       const std::function<bool(const Entry&)>& visit) const override {
    bool reached = !before;
    for (auto entry = log.rbegin(); entry != log.rend(); ++entry) {
      if (reached && !visit(*entry)) return;
      reached = reached || entry->id == *before;
    }
  }

  std::vector<Paper> papers(std::string_view prefix) const override {
    std::vector<Paper> found;
    for (const auto& [key, paper] : filed) {
      if (key.starts_with(prefix)) found.push_back(paper);
    }
    return found;
  }

  std::vector<Entry> log;
  std::map<std::string, Paper> filed;
};

}  // namespace asterism
