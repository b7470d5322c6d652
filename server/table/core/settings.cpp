#include "table/core/settings.hpp"

#include <set>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "base/unicode.hpp"
#include "table/core/state_reader.hpp"

namespace asterism {

std::string TableSettings::title_of(const std::string& attribute) const {
  const std::string* renamed = find_in(attribute_titles, attribute);
  return renamed != nullptr ? capitalised(*renamed) : attribute_title(attribute);
}

void TableSettings::tidy() {
  // Titles outlast their attributes, so that one which comes back under its name finds its scores.
  constexpr int most_titles = 100;
  checked_number(static_cast<int>(attribute_titles.size()), "The number of renamed attributes", 0,
                 most_titles);
  for (auto& [attribute, title] : attribute_titles) {
    checked_line(attribute, "An attribute's name", limits::name);
    title = checked_line(title, "An attribute's name", limits::name);
  }
  checked_number(static_cast<int>(attributes.size()), "The number of attributes", 1, limits::attributes);
  std::set<std::string> titles;
  for (std::string& attribute : attributes) {
    attribute = checked_line(attribute, "An attribute's name", limits::name);
    require(titles.insert(folded(title_of(attribute))).second, Code::bad_request,
            "Two attributes are called ", title_of(attribute), ".");
  }
}

bool uses_real_cards(const StateReader& state) {
  return state.get<TableSettings>().cards == CardSource::real;
}

void require_attribute(const TableSettings& settings, const std::string& attribute) {
  if (contains(settings.attributes, attribute)) return;
  refuse(Code::bad_request, "This campaign has no attribute called “",
         checked_line(attribute, "An attribute", limits::name), "”. It has ", listed(settings.attributes),
         ".");
}

}  // namespace asterism
