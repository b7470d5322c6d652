#include "archive/stored.hpp"
#include "base/refusal.hpp"
#include "campaign/log_entry.hpp"
#include "campaign/state.hpp"
#include "json/read.hpp"

namespace asterism {

template <class T>
T from_stored(std::string_view stored) {
  try {
    return json::parse<T>(stored, json::Missing::defaulted);
  } catch (const Refusal& refusal) {
    refuse(Code::damaged, "A stored record cannot be read. ", refusal.message);
  }
}

template LogEntry from_stored(std::string_view);
template Document from_stored(std::string_view);
template State from_stored(std::string_view);

}  // namespace asterism
