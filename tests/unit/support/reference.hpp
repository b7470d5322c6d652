// Others' tables and files, which are no part of the project. REFERENCE_DATA names their folder.
#pragma once

#include <doctest/doctest.h>

#include <cstdlib>
#include <filesystem>

namespace asterism {

inline std::filesystem::path reference_data() {
  const char* folder = std::getenv("REFERENCE_DATA");
  return folder != nullptr ? folder : "";
}

}  // namespace asterism

#define REFERENCE_CASE(name) TEST_CASE((name)*doctest::skip(asterism::reference_data().empty()))
