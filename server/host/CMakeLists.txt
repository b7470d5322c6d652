find_package(spdlog REQUIRED)
find_library(SODIUM sodium REQUIRED)
asterism_module(host protocol archive storage spreadsheets)
target_link_libraries(host PRIVATE spdlog::spdlog ${SODIUM})
