set(Boost_USE_STATIC_LIBS ON)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(spdlog REQUIRED)
find_library(SODIUM sodium REQUIRED)
asterism_module(host protocol archive storage spreadsheets)
target_link_libraries(host PRIVATE spdlog::spdlog ${SODIUM} Boost::url)
# Asio brings the system's socket headers, and their macros.
set_source_files_properties(common/addresses.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
