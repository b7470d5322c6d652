// What grows without end, such as journals, is kept out of the state. Rules file it by key and never read
// it; queries read it.
#pragma once

#include <any>
#include <cstdint>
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

class DocumentStore {
 public:
  virtual ~DocumentStore() = default;

  /// The latest document under each key that starts with `prefix`, in the order of their keys.
  template <class Body>
  std::vector<Filed<Body>> under(std::string_view prefix) const {
    std::vector<Filed<Body>> found;
    for (Filed<std::any>& filed : any_under(prefix)) {
      if (auto* body = std::any_cast<Body>(&filed.body)) found.push_back({filed.at, std::move(*body)});
    }
    return found;
  }

 private:
  virtual std::vector<Filed<std::any>> any_under(std::string_view prefix) const = 0;
};

}  // namespace asterism
