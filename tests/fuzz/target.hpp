// What every fuzz target shares. A `Refusal` is a right answer to bad input. Any other exception, a broken
// promise and a sanitizer's report are findings.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <string_view>

#include "base/refusal.hpp"

namespace asterism::fuzz {

inline std::string_view as_text(const std::uint8_t* bytes, std::size_t size) {
  return {reinterpret_cast<const char*>(bytes), size};
}

inline void expect(bool holds, std::string_view promise) {
  if (holds) return;
  std::cerr << "Broken promise: " << promise << '\n';
  std::abort();
}

/// Whether the work was done rather than refused.
template <class Work>
bool accepted(const Work& work) {
  try {
    work();
    return true;
  } catch (const Refusal& refusal) {
    expect(!refusal.message.empty(), "a refusal says why");
    return false;
  }
}

}  // namespace asterism::fuzz
