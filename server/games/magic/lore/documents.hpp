// The words of a page of lore.
#pragma once

#include <string>

#include "base/text.hpp"
#include "games/magic/knowledge/state.hpp"
#include "games/magic/lore/page.hpp"

namespace asterism {

struct LoreDocument {
  static constexpr std::string_view type = "lore";
  LorePage page;
  ASTERISM_STORED(page)
};

inline std::string lore_key(const LoreId& page) {
  return text("lore/", page.value, "/");
}

}  // namespace asterism
