// Words for checking that a state does not contradict itself.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "base/id.hpp"
#include "base/refusal.hpp"

namespace asterism {

inline void ensure(bool holds, std::string_view otherwise) {
  require(holds, Code::damaged, otherwise);
}

inline bool within(int number, int lowest, int highest) {
  return number >= lowest && number <= highest;
}

template <class List>
bool ids_are_unique(const List& list) {
  std::vector<Token> ids;
  ids.reserve(list.size());
  for (const auto& item : list) ids.push_back(item.id.value);
  std::sort(ids.begin(), ids.end());
  return std::adjacent_find(ids.begin(), ids.end()) == ids.end();
}

}  // namespace asterism
