#include "games/magic/core/settings.hpp"

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "table/core/state_reader.hpp"

namespace asterism {

void MagicSettings::tidy() const {
  for (const auto& [class_name, rows] : extra_arcana) {
    require(caster_class(class_name) != nullptr, Code::bad_request,
            "Only the eight casting classes have extra innate arcana. Give any other an override.");
    require(rows.size() <= major_count, Code::bad_request,
            "A class cannot have more innate arcana than there are majors.");
    for (const ExtraArcanum& row : rows) {
      require(contains(extra_arcana_levels, row.level), Code::bad_request,
              "Innate arcana come at levels 5, 13 and 17.");
      require(row.card.is_major(), Code::bad_request, "Only a major can be innate, and ", row.card,
              " is a minor.");
    }
  }
}

bool deals_hands(const StateReader& state) {
  return state.get<MagicSettings>().has_hands() && !uses_real_cards(state);
}

}  // namespace asterism
