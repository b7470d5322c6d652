#include "spreadsheets/columns/mapping.hpp"

#include <algorithm>

#include "base/containers.hpp"

namespace asterism::spreadsheets {

SheetMapping mapping_for(const Mappings& mappings, std::size_t sheet) {
  const SheetMapping* found =
      find_where(mappings, [&](const SheetMapping& one) { return one.sheet == sheet; });
  if (found == nullptr) found = find_where(mappings, [](const SheetMapping& one) { return !one.sheet; });
  return found != nullptr ? *found : SheetMapping{};
}

std::optional<std::size_t> column_of(const ColumnRoles& roles, ColumnRole role) {
  const auto found = std::find(roles.begin(), roles.end(), role);
  if (found == roles.end()) return std::nullopt;
  return found - roles.begin();
}

}  // namespace asterism::spreadsheets
