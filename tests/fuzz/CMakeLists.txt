# Defined in every build, so that the linters see them; only the fuzz presets can link them.
find_package(nlohmann_json REQUIRED)
find_library(SODIUM sodium REQUIRED)

# All that an import needs of `host`, which is slow to compile.
add_library(fuzz_images STATIC EXCLUDE_FROM_ALL
  ${PROJECT_SOURCE_DIR}/server/host/http/images.cpp ${PROJECT_SOURCE_DIR}/server/host/common/secrets.cpp)
target_link_libraries(fuzz_images PUBLIC cards PRIVATE ${SODIUM})

# Likewise of `net`.
add_library(fuzz_framing STATIC EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/server/net/frames.cpp)
target_link_libraries(fuzz_framing PUBLIC base)

# The branches of the code below would only mislead the fuzzer.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_compile_options(-fno-sanitize=fuzzer-no-link -fno-sanitize-coverage=inline-8bit-counters,pc-table)
endif()

add_library(fuzz_evening OBJECT EXCLUDE_FROM_ALL evening.cpp json_mutator.cpp)
target_include_directories(fuzz_evening PUBLIC ${PROJECT_SOURCE_DIR}/tests/unit)
target_compile_definitions(fuzz_evening PRIVATE EVENING_FILE="tests/fuzz/seeds/evening.jsonl")
target_link_libraries(fuzz_evening PUBLIC protocol archive PRIVATE nlohmann_json::nlohmann_json)

add_custom_target(fuzzers)

function(asterism_fuzzer name)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests/unit)
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endfunction()

asterism_fuzzer(dice cards)
asterism_fuzzer(frames fuzz_framing)
asterism_fuzzer(cells spreadsheets)
asterism_fuzzer(commands fuzz_evening)
asterism_fuzzer(import fuzz_evening fuzz_images)
