file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(protocol STATIC ${sources})
target_link_libraries(protocol PUBLIC campaign json)

# schema.json and constants.json are written from the C++ source, and committed so that a change shows in review.
find_package(nlohmann_json REQUIRED)
add_executable(write_schema EXCLUDE_FROM_ALL schema/main.cpp schema/schema.cpp)
target_compile_options(write_schema PRIVATE -O0)
target_link_libraries(write_schema PRIVATE games nlohmann_json::nlohmann_json)
add_executable(write_constants EXCLUDE_FROM_ALL schema/constants.cpp)
target_compile_options(write_constants PRIVATE -O0)
target_link_libraries(write_constants PRIVATE cards nlohmann_json::nlohmann_json)
add_executable(write_tables EXCLUDE_FROM_ALL schema/tables.cpp)
target_compile_options(write_tables PRIVATE -O0)
target_link_libraries(write_tables PRIVATE nlohmann_json::nlohmann_json)
add_custom_target(schema
                  COMMAND write_schema > protocol/schema.json
                  COMMAND write_constants > protocol/constants.json
                  COMMAND write_tables protocol/schema.json docs/protocol.md > ${CMAKE_CURRENT_BINARY_DIR}/protocol.md
                  COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_BINARY_DIR}/protocol.md docs/protocol.md
                  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
