// What a query may read besides the state: the parts of a campaign that grow without end.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "campaign/entry.hpp"

namespace asterism {

class Records {
 public:
  virtual ~Records() = default;

  /// Visits entries from the newest, or from the one just older than `before`, until `visit` returns false.
  /// Visits none if `before` is unknown.
  virtual void each_entry_back(const std::optional<EntryId>& before,
                               const std::function<bool(const Entry&)>& visit) const = 0;

  /// The latest paper under each key that starts with `prefix`, in the order of their keys.
  virtual std::vector<Paper> papers(std::string_view prefix) const = 0;
};

}  // namespace asterism
