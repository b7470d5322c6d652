// What a query may read besides the state: the parts of a campaign that grow without end.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/log_entry.hpp"

namespace asterism {

class Viewer;

/// What a line of the chronicle must have. Each part that is given narrows it.
struct ChronicleFilter {
  std::vector<std::string> words;  ///< in their `search_form`; each is somewhere in the line
  std::optional<std::vector<Topic>> topics;
  std::optional<CharacterId> character;
};

class Records : public DocumentStore {
 public:
  /// Visits entries from the newest, or from the one just older than `before`, until `visit` returns false.
  /// Visits none if `before` is unknown.
  virtual void each_entry_back(const std::optional<EntryId>& before,
                               const std::function<bool(const LogEntry&)>& visit) const = 0;

  /// Likewise, but it may pass over entries in which the viewer heard no line that the filter takes.
  virtual void each_candidate_back(const Viewer& /*viewer*/, const ChronicleFilter& /*filter*/,
                                   const std::optional<EntryId>& before,
                                   const std::function<bool(const LogEntry&)>& visit) const {
    each_entry_back(before, visit);
  }

  /// The latest document under each key that starts with `prefix`, in the order of their keys.
  virtual std::vector<Document> documents(std::string_view prefix) const = 0;

 private:
  std::vector<Filed<std::any>> any_under(std::string_view prefix) const override {
    std::vector<Filed<std::any>> found;
    for (Document& document : documents(prefix)) {
      std::visit([&](auto& body) { found.push_back({document.at, std::move(body)}); }, document.body);
    }
    return found;
  }
};

}  // namespace asterism
