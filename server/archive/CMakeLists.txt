asterism_module(archive campaign json)
find_library(SODIUM sodium REQUIRED)
target_link_libraries(archive PRIVATE ${SODIUM})
