#include "games/magic/casting/aiming.hpp"

#include "base/text.hpp"

namespace asterism {

std::vector<std::string> casting_defaults(const Spell& spell) {
  std::vector<std::string> defaults;
  const std::string casting_time = lower_case(spell.casting_time);
  const std::string range = lower_case(spell.range);
  if (!casting_time.empty() && casting_time != "1 action") {
    defaults.push_back(text("It takes one action, not the usual ", casting_time, "."));
  }
  if (spell.level > 0) defaults.emplace_back("It is cast at its lowest level, with no slot or component.");
  if (spell.concentration) defaults.emplace_back("It needs concentration, as usual.");
  if (range.starts_with("self")) {
    defaults.emplace_back("Its range is Self: it falls on the named target instead, or points their way.");
  } else if (!range.empty()) {
    defaults.push_back(text("A target beyond its range (", range, ") is the DM's call."));
  }
  return defaults;
}

}  // namespace asterism
