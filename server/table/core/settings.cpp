#include "table/core/settings.hpp"

#include <set>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"

namespace asterism {

void TableSettings::tidy() {
  checked_number(static_cast<int>(attributes.size()), "The number of attributes", 1, limits::attributes);
  std::set<std::string> titles;
  for (std::string& attribute : attributes) {
    attribute = checked_line(attribute, "An attribute's name", limits::name);
    require(titles.insert(lower_case(attribute_title(attribute))).second, Code::bad_request,
            "Two attributes are called ", attribute_title(attribute), ".");
  }
}

void require_attribute(const TableSettings& settings, const std::string& attribute) {
  if (contains(settings.attributes, attribute)) return;
  refuse(Code::bad_request, "This campaign has no attribute called “",
         checked_line(attribute, "An attribute", limits::name), "”. It has ", listed(settings.attributes),
         ".");
}

}  // namespace asterism
