find_package(nlohmann_json REQUIRED)
set(links protocol archive nlohmann_json::nlohmann_json)
# Its own code is half of the work, so here optimising pays for itself.
set(options -O1)
