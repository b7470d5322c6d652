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
  virtual void each_candidate_back(const Viewer& viewer, const ChronicleFilter& filter,
                                   const std::optional<EntryId>& before,
                                   const std::function<bool(const LogEntry&)>& visit) const = 0;

  virtual Document document(const Listed& listed) const = 0;

 private:
  Filed<std::any> read_any(const Listed& listed) const override {
    Document found = document(listed);
    return {found.at, std::visit([](auto& body) { return std::any(std::move(body)); }, found.body)};
  }
};

/// What a `DocumentStore` knows it by.
inline std::string index_key(const Document& document) {
  return std::visit(
      [&](const auto& body) {
        if constexpr (requires { body.index_key(document.key); }) return body.index_key(document.key);
        return document.key;
      },
      document.body);
}

}  // namespace asterism
