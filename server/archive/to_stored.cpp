#include "archive/stored.hpp"
#include "campaign/log_entry.hpp"
#include "campaign/state.hpp"
#include "json/write.hpp"

namespace asterism {

std::string to_stored(const LogEntry& entry) {
  return json::stored(entry);
}
std::string to_stored(const Document& paper) {
  return json::stored(paper);
}
std::string to_stored(const State& state) {
  return json::stored(state);
}

}  // namespace asterism
