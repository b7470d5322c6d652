cmake_minimum_required(VERSION 3.25)
project(asterism VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/toolchain.cmake)
include(cmake/modules.cmake)

option(ASTERISM_BUNDLED "Build every library in, for a download" OFF)
if(ASTERISM_BUNDLED)
  add_link_options(-static -s)
  add_subdirectory(cmake/bundled)
endif()

# Each folder links only to folders named before it.
foreach(folder IN ITEMS
    server/base server/system server/json server/cards server/table server/games server/campaign
    server/spreadsheets server/archive server/storage protocol server/host server/net server/cli)
  add_subdirectory(${folder})
endforeach()

include(cmake/package.cmake)

option(ASTERISM_TESTS "Define the unit tests (target unit_tests)" ON)
if(ASTERISM_TESTS)
  enable_testing()
  add_subdirectory(tests/unit)
  add_subdirectory(tests/server/support)
  add_subdirectory(tests/fuzz)
endif()
