find_package(SQLite3 REQUIRED)
add_library(faulty_disk MODULE EXCLUDE_FROM_ALL faulty_disk.cpp)
target_link_libraries(faulty_disk PRIVATE SQLite::SQLite3)
add_library(seeded_chance MODULE EXCLUDE_FROM_ALL seeded_chance.cpp)
set_target_properties(faulty_disk seeded_chance PROPERTIES
  PREFIX "" SUFFIX .so LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(shuffle_rule _ZN8asterism6decideERNS_8DecisionERKNS_11ShuffleDeckE)
set(deal_rule _ZN8asterism6decideERNS_8DecisionERKNS_8DealHandE)
add_executable(asterism_with_faulty_rules EXCLUDE_FROM_ALL faulty_rules.cpp $<TARGET_OBJECTS:asterism>)
target_compile_definitions(asterism_with_faulty_rules PRIVATE SHUFFLE_RULE="${shuffle_rule}" DEAL_RULE="${deal_rule}")
target_link_options(asterism_with_faulty_rules PRIVATE LINKER:--wrap=${shuffle_rule},--wrap=${deal_rule})
target_link_libraries(asterism_with_faulty_rules PRIVATE cli)
