#include "archive/stored.hpp"
#include "campaign/entry.hpp"
#include "campaign/state/state.hpp"
#include "json/write.hpp"

namespace asterism {

std::string to_stored(const Entry& entry) {
  return json::stored(entry);
}
std::string to_stored(const Paper& paper) {
  return json::stored(paper);
}
std::string to_stored(const State& state) {
  return json::stored(state);
}

}  // namespace asterism
