find_package(nlohmann_json REQUIRED)
asterism_module(json base)
target_link_libraries(json PRIVATE nlohmann_json::nlohmann_json)
