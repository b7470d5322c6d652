// What grows without end, such as journals, is kept out of the state. Rules file it by key and never read
// it; queries read it.
#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace asterism {

/// Milliseconds since 1970, UTC.
using Time = std::int64_t;

template <class Body>
struct Filed {
  Time at = 0;
  Body body;
};

/// A document that has not been read.
struct Listed {
  std::string key;
  std::int64_t place = 0;  ///< the store's own business
};

/// It knows a document by the key that it was filed under, unless its type has an `index_key` to improve on
/// that.
class DocumentStore {
 public:
  virtual ~DocumentStore() = default;

  /// The latest document under each key that starts with `prefix`, in the order of their keys.
  virtual std::vector<Listed> list(std::string_view prefix) const = 0;
  /// Newest first, until `visit` returns false. A folder is the start of a key, to its first slash.
  virtual void list_back(std::string_view folder, const std::function<bool(const Listed&)>& visit) const = 0;

  /// Nothing if it is of another type.
  template <class Body>
  std::optional<Filed<Body>> read(const Listed& listed) const {
    Filed<std::any> filed = read_any(listed);
    auto* body = std::any_cast<Body>(&filed.body);
    return body == nullptr ? std::nullopt : std::optional(Filed<Body>{filed.at, std::move(*body)});
  }

  template <class Body>
  std::vector<Filed<Body>> under(std::string_view prefix) const {
    std::vector<Filed<Body>> found;
    for (const Listed& listed : list(prefix)) {
      if (std::optional<Filed<Body>> filed = read<Body>(listed)) found.push_back(std::move(*filed));
    }
    return found;
  }

 private:
  virtual Filed<std::any> read_any(const Listed& listed) const = 0;
};

}  // namespace asterism
